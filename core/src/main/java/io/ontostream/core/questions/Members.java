package io.ontostream.core.questions;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.graph.Graph;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.rdf4j.model.Value;

/** The rows of an answer as a file of accepted questions writes them: "P-1, P-2", or "none". */
final class Members {
  private static final int MOST_NAMED = 20;

  /** A comma parts members, unless it is quoted or stands within a number. */
  private static final Pattern MEMBER =
      Pattern.compile(
          "\\s*+(?:\"((?:[^\"]++|\"\")*+)\"\\s*+(?=,|$)|((?:[^,]++|(?<=\\d),(?=\\d{3}\\b))++))");

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(?:,\\d{3})*+(?:\\.\\d+)?");

  private final List<List<Value>> rows;
  private final Graph graph;

  Members(Result.Found found, Graph graph) {
    this.rows = found.rows();
    this.graph = graph;
  }

  List<String> names() {
    return rows.stream().map(row -> name(row, graph::label)).toList();
  }

  String written() {
    return rows.isEmpty()
        ? Result.Found.NOTHING
        : names().stream().map(Members::quoted).collect(Collectors.joining(", "));
  }

  /** Which members came and went, if any did. Each name that is expected stands for one row. */
  Optional<String> changesFrom(String expected) {
    List<String> wanted = parse(expected);
    Multiset<String> missing = HashMultiset.create(Lists.transform(wanted, Members::key));
    List<String> came = new ArrayList<>();
    for (List<Value> row : rows) {
      String name = name(row, graph::label);
      if (!missing.remove(key(name(row, value -> "<" + value.stringValue() + ">")))
          && !missing.remove(key(name))) {
        came.add(name);
      }
    }
    List<String> went = new ArrayList<>();
    for (String name : wanted) {
      if (missing.remove(key(name))) {
        went.add(name);
      }
    }
    if (came.isEmpty() && went.isEmpty()) {
      return Optional.empty();
    } else if (wanted.size() == 1 && rows.size() == 1) {
      return Optional.of(Failure.differs(went.get(0), came.get(0)));
    }
    return Optional.of("has another answer." + listed("Came", came) + listed("Went", went));
  }

  private static List<String> parse(String expected) {
    if (expected.equalsIgnoreCase(Result.Found.NOTHING)) {
      return List.of();
    }
    return MEMBER
        .matcher(expected)
        .results()
        .map(
            one -> one.group(1) == null ? one.group(2).strip() : one.group(1).replace("\"\"", "\""))
        .toList();
  }

  private static String name(List<Value> row, Function<Value, String> naming) {
    return CharMatcher.whitespace()
        .trimAndCollapseFrom(row.stream().map(naming).collect(Collectors.joining(" – ")), ' ');
  }

  /** 1,200 is 1200.0, but 007 may be a code. */
  private static String key(String name) {
    return NUMBER.matcher(name).matches() && !name.matches("0\\d.*")
        ? new BigDecimal(name.replace(",", "")).stripTrailingZeros().toPlainString()
        : name.startsWith("<") ? name : name.toLowerCase(Locale.ROOT);
  }

  private static String quoted(String name) {
    return CharMatcher.anyOf(",?\"").matchesAnyOf(name)
            || name.matches("(?i)(?:none|yes|no|not stated|)\\.*")
        ? '"' + name.replace("\"", "\"\"") + '"'
        : name;
  }

  private static String listed(String what, List<String> names) {
    int more = names.size() - MOST_NAMED;
    return names.isEmpty()
        ? ""
        : " %s: %s%s."
            .formatted(
                what,
                String.join(", ", Iterables.limit(names, MOST_NAMED)),
                more > 0 ? " and " + more + " more" : "");
  }
}
