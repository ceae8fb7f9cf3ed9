package io.ontostream.core.review.repairs;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.reading.Claim;
import java.util.List;

/**
 * What a language model suggests. Its claims and repairs pass the same reasoner as the reader's.
 *
 * @param model the model's name, which whatever rests on the proposal will carry
 */
public record Proposal(String model, List<Claim> claims, List<Edit> repairs) {}
