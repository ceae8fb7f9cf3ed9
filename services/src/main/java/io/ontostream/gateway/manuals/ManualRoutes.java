package io.ontostream.gateway.manuals;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Passage;
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import io.ontostream.topology.answer.Part;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.TopicCopy;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * Opens a manual as the text that was read from it. The file itself is never served, so nothing in
 * it can run or load.
 */
public final class ManualRoutes implements Routes {
  private final TopicCopy<Knowledge> knowledge;

  /** The manual of each page of knowledge. A page holds one manual's passages and never changes. */
  private final Cache<String, String> documents =
      Caffeine.newBuilder().maximumSize(100_000).build();

  public ManualRoutes(TopicCopy<Knowledge> knowledge) {
    this.knowledge = knowledge;
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(PROJECT + "/manual", this::open);
  }

  private void open(Context http) {
    String project = Parameters.project(http);
    String document = requireNonNullElse(http.queryParam("document"), "");
    Rows<Knowledge> rows = knowledge.rows();
    Optional<Knowledge> head = rows.get(Part.MANUALS.headKey(project));
    List<Passage> passages =
        head.stream()
            .flatMap(each -> each.getPages().stream())
            .map(page -> Part.MANUALS.pageKey(project, page))
            .filter(key -> documents.get(key, unknown -> document(rows, key)).equals(document))
            .flatMap(key -> passages(rows, key).stream())
            .toList();
    if (passages.isEmpty()) {
      throw new NoSuchElementException(
          "The project %s has no manual \"%s\" now.".formatted(project, document));
    }
    var citation =
        new Citation(
            Parameters.number(http, "page", 0),
            requireNonNullElse(http.queryParam("heading"), ""),
            requireNonNullElse(http.queryParam("quote"), ""));
    http.json(
        Excerpt.of(
            passages,
            head.orElseThrow().getRevision(),
            citation.in(passages),
            Parameters.number(http, "offset", Excerpt.AT_THE_CITATION)));
  }

  private static String document(Rows<Knowledge> rows, String key) {
    return passages(rows, key).stream().findFirst().map(Passage::getDocument).orElse("");
  }

  private static List<Passage> passages(Rows<Knowledge> rows, String key) {
    return rows.get(key)
        .orElseThrow(() -> new NoSuchElementException("The manuals have just been replaced."))
        .getPassages();
  }
}
