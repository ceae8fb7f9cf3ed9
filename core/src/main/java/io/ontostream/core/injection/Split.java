package io.ontostream.core.injection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.hash.Hashing;
import io.ontostream.events.Misalignment;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Examples for training and for testing. No term is on both sides, even if ontologies share it. */
public record Split(List<Misalignment> training, List<Misalignment> test) {
  private static final int BUCKETS = 10_000;

  /**
   * A term's side depends on the seed and its IRI alone, so it stays there as the ontology grows.
   */
  public static Split atRandom(List<Misalignment> examples, double testShare) {
    Predicate<Misalignment> tested =
        example -> {
          long hash =
              Hashing.sha256()
                  .hashString("split " + example.getSeed() + " " + example.getTerm(), UTF_8)
                  .asLong();
          return Math.floorMod(hash, BUCKETS) < testShare * BUCKETS;
        };
    return new Split(
        examples.stream().filter(tested.negate()).toList(),
        examples.stream().filter(tested).toList());
  }

  public static Split leavingOut(List<Misalignment> examples, String project) {
    List<Misalignment> test =
        examples.stream().filter(example -> example.getProject().equals(project)).toList();
    Set<String> tested = test.stream().map(Misalignment::getTerm).collect(toSet());
    return new Split(
        examples.stream().filter(example -> !tested.contains(example.getTerm())).toList(), test);
  }
}
