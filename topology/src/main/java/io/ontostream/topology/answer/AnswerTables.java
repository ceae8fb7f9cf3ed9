package io.ontostream.topology.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import io.ontostream.core.answering.Gaps;
import io.ontostream.events.Answer;
import io.ontostream.events.Asking;
import io.ontostream.events.Comment;
import io.ontostream.events.Feedback;
import io.ontostream.events.GapQuestion;
import io.ontostream.events.QuestionRow;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.GlobalStores;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * The global stores behind the report of gaps, each named for its topic. A question that is asked
 * in vain has one row, however often it is asked, and a report reads only those and the feedback.
 */
public record AnswerTables(Function<String, ReadOnlyKeyValueStore<String, QuestionRow>> stores) {
  private static final int MAX_ASKINGS = 1000;

  /** Of a project's questions, and of its feedback: what a report holds in memory. */
  private static final int MAX_ROWS = 20_000;

  /**
   * One question.
   *
   * @param key the same for each asking of it
   * @param answeredAt when it last had an answer that is known here
   */
  public record History(String key, GapQuestion question, long answeredAt) {}

  /** Where a store's update puts its rows. */
  private record Writer(KeyValueStore<String, QuestionRow> store, ExpiringRows rows, long at) {
    void put(String key, QuestionRow row) {
      rows.put(store, key, row);
    }

    QuestionRow row(Answer answer) {
      QuestionRow row = QuestionRow.newBuilder().setAt(at).build();
      row.setAnswer(answer);
      return row;
    }
  }

  /** The listener has each answer and each piece of feedback as soon as the tables have. */
  public static Topology topology(
      Catalogue catalogue, Duration retention, Consumer<SpecificRecord> listener) {
    var topology = new Topology();
    add(topology, catalogue, Topics.ANSWERS, retention, AnswerTables::onAnswer, listener);
    add(topology, catalogue, Topics.FEEDBACK, retention, AnswerTables::onFeedback, listener);
    add(
        topology,
        catalogue,
        Topics.RECHECKS,
        retention,
        (out, answer) -> out.put(byQuestion(answer.getProject(), key(answer)), out.row(answer)),
        listener);
    return topology;
  }

  private static <V extends SpecificRecord> void add(
      Topology topology,
      Catalogue catalogue,
      Topic<V> topic,
      Duration retention,
      BiConsumer<Writer, V> update,
      Consumer<SpecificRecord> listener) {
    var rows = new ExpiringRows(retention);
    GlobalStores.add(
        topology,
        catalogue,
        topic,
        catalogue.serde(QuestionRow.class),
        (store, record) -> {
          V value = record.value().decode();
          update.accept(new Writer(store, rows, record.timestamp()), value);
          listener.accept(value);
        });
  }

  private static void onAnswer(Writer out, Answer answer) {
    out.put(byId(answer.getProject(), answer.getId()), out.row(answer));
    if (answer.getQuestion().isBlank()) {
      return;
    }
    String key = byQuestion(answer.getProject(), key(answer));
    QuestionRow row = out.store().get(key);
    // Partitions are read in any order.
    boolean isLatest = row == null || row.getAt() <= out.at();
    if (Gaps.isInVain(answer)) {
      List<Asking> askings =
          Stream.concat(
                  row == null ? Stream.empty() : row.getAskings().stream(),
                  Stream.of(new Asking(out.at(), answer.getId().hashCode())))
              .distinct()
              .sorted(comparing(Asking::getAt))
              .toList();
      QuestionRow next = row == null || isLatest ? out.row(answer) : row;
      next.setAskings(askings.subList(Math.max(0, askings.size() - MAX_ASKINGS), askings.size()));
      out.put(key, next);
    } else if (row != null && isLatest) {
      row.setAt(out.at());
      row.setBetter(answer);
      out.put(key, row);
    }
  }

  private static void onFeedback(Writer out, Feedback feedback) {
    if (!feedback.getHelpful() || !feedback.getComment().isBlank()) {
      QuestionRow row = QuestionRow.newBuilder().setAt(out.at()).setFeedback(feedback).build();
      out.put(feedback.getProject() + "/" + hash(feedback.toString()), row);
    }
  }

  /** The most asked first. {@code since} is in milliseconds since 1970. */
  public List<History> histories(String project, long since) {
    Map<String, QuestionRow> inVain = rows(Topics.ANSWERS, byQuestion(project, ""), since);
    ListMultimap<String, Comment> comments = MultimapBuilder.hashKeys().arrayListValues().build();
    Map<String, Long> answeredAt = new HashMap<>();
    for (QuestionRow row : rows(Topics.FEEDBACK, project + "/", since).values()) {
      Feedback feedback = row.getFeedback();
      Optional<QuestionRow> about = row(Topics.ANSWERS, byId(project, feedback.getId()), since);
      Answer answer = about.map(QuestionRow::getAnswer).orElse(null);
      if (answer != null || !feedback.getComment().isBlank()) {
        String key = answer == null ? "" : key(answer);
        comments.put(
            key, new Comment(feedback.getHelpful(), feedback.getComment(), row.getAt(), answer));
        answeredAt.merge(key, about.map(QuestionRow::getAt).orElse(0L), Math::max);
      }
    }
    return Sets.union(inVain.keySet(), comments.keySet()).stream()
        .map(
            key ->
                history(
                    project,
                    key,
                    inVain.get(key),
                    comments.get(key),
                    answeredAt.getOrDefault(key, 0L),
                    since))
        .filter(
            history -> history.question().getCount() + history.question().getComments().size() > 0)
        .sorted(
            comparing((History history) -> -history.question().getCount())
                .thenComparing(history -> history.question().getQuestion())
                .thenComparing(History::key))
        .toList();
  }

  private History history(
      String project,
      String key,
      @Nullable QuestionRow row,
      List<Comment> comments,
      long commentedAnswerAt,
      long since) {
    List<Long> times =
        row == null
            ? List.of()
            : row.getAskings().stream().map(Asking::getAt).filter(at -> at >= since).toList();
    long answeredAt = Math.max(commentedAnswerAt, row == null ? 0 : row.getAt());
    Optional<QuestionRow> recheck = row(Topics.RECHECKS, byQuestion(project, key), answeredAt);
    GapQuestion question =
        Gaps.question(
            row == null || times.isEmpty() ? null : row.getAnswer(),
            times,
            comments.stream().sorted(comparing(Comment::getAt).reversed()).toList(),
            recheck.map(QuestionRow::getAnswer).orElse(row == null ? null : row.getBetter()));
    return new History(key, question, recheck.map(QuestionRow::getAt).orElse(answeredAt));
  }

  private Optional<QuestionRow> row(Topic<?> topic, String key, long since) {
    return Optional.ofNullable(stores.apply(topic.name()).get(key))
        .filter(row -> row.getAt() >= since);
  }

  /** By what follows the prefix in their keys. */
  private Map<String, QuestionRow> rows(Topic<?> topic, String prefix, long since) {
    Map<String, QuestionRow> rows = new HashMap<>();
    try (KeyValueIterator<String, QuestionRow> all =
        stores.apply(topic.name()).prefixScan(prefix, new StringSerializer())) {
      while (rows.size() < MAX_ROWS && all.hasNext()) {
        KeyValue<String, QuestionRow> next = all.next();
        if (next.value.getAt() >= since) {
          rows.put(next.key.substring(prefix.length()), next.value);
        }
      }
    }
    return rows;
  }

  private static String byId(String project, String id) {
    return project + "/id/" + id;
  }

  private static String byQuestion(String project, String key) {
    return project + "/question/" + key;
  }

  private static String key(Answer answer) {
    String unit = answer.getAsked() == null ? "" : answer.getAsked().getEquipment();
    return hash(
        CharMatcher.whitespace()
            .trimAndCollapseFrom(unit + "/" + answer.getQuestion(), ' ')
            .toLowerCase(Locale.ROOT));
  }

  private static String hash(String text) {
    return Hashing.murmur3_128().hashString(text, UTF_8).toString();
  }
}
