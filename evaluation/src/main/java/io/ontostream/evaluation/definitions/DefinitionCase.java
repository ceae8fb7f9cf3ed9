package io.ontostream.evaluation.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A line of cases.jsonl: a term, its axioms, its definition and the fault planted between them. */
public record DefinitionCase(
    @JsonProperty(required = true) String id,
    @JsonProperty(required = true) String vocabulary,
    @JsonProperty(required = true) String term,
    @JsonProperty(required = true) String definition,
    @JsonProperty(required = true) List<String> axioms,
    @JsonProperty(required = true) String type,
    @Nullable String target,
    @JsonProperty(value = "pitfall_questions", required = true) List<String> pitfallQuestions,
    @JsonProperty(value = "all_questions", required = true) List<String> allQuestions,
    @JsonProperty("vspo_first_question") @Nullable String publishedQuestion) {

  boolean isAligned() {
    return type.equals("ALIGNED");
  }

  /** The held-out vocabularies whole, and a third of every other. */
  boolean isHeldOut(Set<String> vocabularies) {
    return vocabularies.contains(vocabulary) || hashByte(0) % 3 == 0;
  }

  /** Whether it is in a sample of that share, which is always the same sample. */
  public boolean isSampled(double share) {
    return hashByte(1) < share * 256;
  }

  private int hashByte(int index) {
    return Byte.toUnsignedInt(Hashing.sha256().hashString(id, UTF_8).asBytes()[index]);
  }
}
