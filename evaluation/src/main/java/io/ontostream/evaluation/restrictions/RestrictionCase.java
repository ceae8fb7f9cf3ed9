package io.ontostream.evaluation.restrictions;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * A labelled intention and the ontology that was written for it.
 *
 * @param constraint the type of restriction that was used
 * @param reference a right ontology
 * @param mustEntail what a repair has to entail, in functional syntax
 */
public record RestrictionCase(
    @JsonProperty(required = true) String id,
    @JsonProperty(required = true) String constraint,
    @JsonProperty(required = true) String intention,
    @JsonProperty(required = true) String turtle,
    @JsonProperty(required = true) boolean correct,
    @JsonProperty(required = true) List<String> mistakes,
    @JsonProperty(required = true) String reference,
    @JsonProperty(value = "must_entail", required = true) List<String> mustEntail,
    @JsonProperty(value = "must_not_entail", required = true) List<String> mustNotEntail) {}
