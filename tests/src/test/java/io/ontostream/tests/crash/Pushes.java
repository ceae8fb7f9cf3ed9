package io.ontostream.tests.crash;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Review;
import io.ontostream.tests.repositories.Origin;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A followed repository. Each push adds one term, which the assistant puts to the model. */
final class Pushes implements AutoCloseable {
  static final String PROJECT = "followed";

  private final Origin origin;
  private int count;

  Pushes(Path folder) throws Exception {
    origin = new Origin(folder, "main");
  }

  Path repository() {
    return origin.bare;
  }

  void next() throws Exception {
    count++;
    String furnaces =
        IntStream.range(1, count)
            .mapToObj(
                "Declaration(Class(:Furnace%1$d)) AnnotationAssertion(skos:definition :Furnace%1$d \"Furnace %1$d is hot.\")"
                    ::formatted)
            .collect(Collectors.joining("\n"));
    origin.push(origin.commit("Push " + count, Origin.plant(furnaces)), "main");
  }

  boolean isReviewed(List<Review> reviews) {
    return revisions(reviews).size() >= count;
  }

  /**
   * An amended review comes again under its revision, and a push sent twice would get a new one.
   */
  void verifyReviews(List<Review> reviews) {
    assertThat(revisions(reviews)).isEqualTo(LongStream.rangeClosed(1, count).boxed().toList());
  }

  void verifyAdvice(List<String> terms) {
    assertThat(terms.stream().map(term -> Integer.valueOf(term.replaceFirst(".*#Furnace", ""))))
        .containsExactlyInAnyOrderElementsOf(IntStream.range(1, count).boxed().toList());
  }

  private static List<Long> revisions(List<Review> reviews) {
    return reviews.stream()
        .filter(review -> review.getProject().equals(PROJECT))
        .map(Review::getRevision)
        .distinct()
        .toList();
  }

  @Override
  public void close() {
    origin.close();
  }
}
