package io.ontostream.evaluation.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Doubles;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A question with its right answer.
 *
 * @param kind "list", "yes-no", "count" or "value"; none where the graph cannot answer
 * @param gold the members by IRI or label, or the one answer
 * @param alsoOk members that count neither way, or other right answers to a yes/no question
 * @param anyOf whether one member is a whole answer
 */
record GraphCase(
    String id,
    String question,
    @Nullable String kind,
    @Nullable JsonNode gold,
    @JsonProperty("gold_labels") @Nullable List<String> goldLabels,
    @JsonProperty("also_ok") @Nullable List<String> alsoOk,
    @JsonProperty("any_of") boolean anyOf) {
  private static final double LEAST_F1 = 0.8 - 1e-9;
  private static final double ROUNDING = 0.005;

  /** How a reply fared. */
  enum Verdict {
    RIGHT,
    WRONG,
    DECLINED,
    RIGHTLY_DECLINED
  }

  boolean isAnswerable() {
    return kind != null;
  }

  /** Half of a set, chosen by its ids alone, is never read while the rules are worked on. */
  boolean isHeldOut() {
    return (Hashing.sha256().hashString(id, UTF_8).asBytes()[0] & 1) == 1;
  }

  Verdict judge(Answer answer, UnaryOperator<String> label) {
    boolean declined = answer.getStatus() == AnswerStatus.DECLINED;
    if (kind == null || gold == null) {
      return declined || answer.getAnswer().equals("not stated")
          ? Verdict.RIGHTLY_DECLINED
          : Verdict.WRONG;
    } else if (declined) {
      return Verdict.DECLINED;
    }
    boolean right =
        switch (kind) {
          case "list" -> f1(gold, answer.getValues(), label) >= LEAST_F1;
          case "yes-no" ->
              answer.getAnswer().equals(gold.asText()) || tolerated().contains(answer.getAnswer());
          default ->
              answer.getValues().size() == 1 && isValue(gold.asText(), answer.getValues().get(0));
        };
    return right ? Verdict.RIGHT : Verdict.WRONG;
  }

  private double f1(JsonNode members, List<String> values, UnaryOperator<String> label) {
    Set<String> wanted =
        Streams.stream(members).map(member -> key(label.apply(member.asText()))).collect(toSet());
    Set<String> named =
        requireNonNullElse(goldLabels, List.<String>of()).stream()
            .map(GraphCase::key)
            .collect(toSet());
    Set<String> neutral =
        tolerated().stream().map(member -> key(label.apply(member))).collect(toSet());
    Set<String> given = values.stream().map(value -> key(label.apply(value))).collect(toSet());
    int right = Sets.intersection(given, Sets.union(wanted, named)).size();
    int stray = Sets.difference(Sets.difference(given, Sets.union(wanted, named)), neutral).size();
    double precision = (double) right / (right + stray);
    double recall = anyOf ? 1 : Math.min(1, (double) right / wanted.size());
    return right == 0 ? 0 : 2 * precision * recall / (precision + recall);
  }

  private List<String> tolerated() {
    return requireNonNullElse(alsoOk, List.of());
  }

  private static boolean isValue(String wanted, String given) {
    Double number = Doubles.tryParse(wanted);
    Double found = Doubles.tryParse(given);
    if (number == null || found == null) {
      return given.contains(wanted);
    }
    return Math.abs(found - number) <= (number % 1 == 0 ? 0 : ROUNDING * Math.abs(number));
  }

  private static String key(String name) {
    Double number = Doubles.tryParse(name);
    return number == null
        ? name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "")
        : number.toString();
  }
}
