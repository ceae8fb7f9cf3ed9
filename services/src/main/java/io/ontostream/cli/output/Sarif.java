package io.ontostream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.net.UrlEscapers;
import io.ontostream.core.finding.Page;
import io.ontostream.events.Status;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One SARIF 2.1.0 log with one run for all paths, within the limits of GitHub's code scanning. */
final class Sarif implements ReportFormat {
  private static final int MOST_RESULTS = 25_000;
  private static final int LONGEST_DESCRIPTION = 1024;

  private record Result(Diagnostic diagnostic, Reviewed reviewed) {}

  private final PrintWriter out;
  private final List<Result> results = new ArrayList<>();
  private final Set<String> judged = new LinkedHashSet<>();
  private final Set<String> notices = new LinkedHashSet<>();
  private boolean usable = true;

  Sarif(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void write(Reviewed reviewed, Status status) {
    List<Diagnostic> diagnostics = reviewed.diagnostics();
    usable &= status != Status.UNUSABLE;
    if (diagnostics.stream().anyMatch(Reviewed::isGap)) {
      notices.add("The review is incomplete. Its results say what was left unchecked.");
    }
    reviewed
        .report()
        .getReview()
        .getFiles()
        .forEach(file -> judged.add(uri(reviewed.sources().inRepository(file))));
    diagnostics.forEach(diagnostic -> results.add(new Result(diagnostic, reviewed)));
  }

  @Override
  public void finish() {
    results.sort(Comparator.comparing(Result::diagnostic, Diagnostic.GRAVEST_FIRST));
    List<Result> kept = results.subList(0, Math.min(results.size(), MOST_RESULTS));
    ObjectNode log =
        Json.MAPPER
            .createObjectNode()
            .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
            .put("version", "2.1.0");
    ObjectNode run = log.putArray("runs").addObject();
    ArrayNode rules =
        run.putObject("tool").putObject("driver").put("name", "Ontostream").putArray("rules");
    kept.stream()
        .map(result -> result.diagnostic().check())
        .distinct()
        .sorted()
        .forEach(check -> rule(rules.addObject(), check));
    // GitHub refuses a run that did not succeed, so only one that reviewed nothing says so.
    ObjectNode invocation =
        run.putArray("invocations").addObject().put("executionSuccessful", usable);
    if (kept.size() < results.size()) {
      notices.add("The " + (results.size() - kept.size()) + " least grave results are left out.");
    }
    ArrayNode notifications = invocation.putArray("toolExecutionNotifications");
    notices.forEach(notice -> notifications.addObject().putObject("message").put("text", notice));
    ArrayNode artifacts = run.putArray("artifacts");
    for (String uri : judged) {
      ObjectNode artifact = artifacts.addObject();
      artifact.putObject("location").put("uri", uri);
      artifact.putArray("roles").add("analysisTarget");
    }
    ArrayNode array = run.putArray("results");
    kept.forEach(result -> result(array.addObject(), result.diagnostic(), result.reviewed()));
    out.println(Json.line(log));
  }

  private static void rule(ObjectNode rule, String check) {
    // A newer server may report a check that this client has no page for.
    Optional<Page> page = Page.of(check);
    String description = page.map(Page::description).orElse(check);
    rule.put("id", check)
        .putObject("shortDescription")
        .put("text", page.map(Page::title).orElse(check));
    rule.putObject("fullDescription")
        .put("text", Ascii.truncate(description, LONGEST_DESCRIPTION, "…"));
    rule.putObject("help")
        .put("text", description)
        .put("markdown", page.map(Page::markdown).orElse(check));
  }

  private static void result(ObjectNode result, Diagnostic diagnostic, Reviewed reviewed) {
    result.put("ruleId", diagnostic.check()).put("level", diagnostic.level());
    result.putObject("properties").putPOJO("codes", diagnostic.codes());
    List<String> lines = new ArrayList<>(List.of(diagnostic.headline()));
    if (!diagnostic.repair().isEmpty()) {
      lines.add("Repair:");
      lines.addAll(diagnostic.repair());
    }
    // Even in plain text, SARIF reads square brackets as links and braces as placeholders.
    String text = lines.stream().map(Terminal::safe).collect(Collectors.joining("\n"));
    result
        .putObject("message")
        .put("text", text.replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0"));
    location(
        result.putArray("locations").addObject().putObject("physicalLocation"),
        diagnostic,
        reviewed);
    // The key primaryLocationLineHash is GitHub's own to fill.
    result.putObject("partialFingerprints").put("ontostreamFinding/v1", fingerprint(diagnostic));
    if (reviewed.scope() == Reviewed.Scope.CHANGES) {
      result.put("baselineState", diagnostic.isNew() ? "new" : "unchanged");
    }
  }

  private static void location(ObjectNode location, Diagnostic diagnostic, Reviewed reviewed) {
    String file = diagnostic.file();
    String path = file == null ? reviewed.path() : reviewed.sources().inRepository(file);
    location.putObject("artifactLocation").put("uri", uri(path));
    int line = requireNonNullElse(diagnostic.line(), 1);
    String source = reviewed.sources().line(file, line).stripTrailing();
    location
        .putObject("region")
        .put("startLine", line)
        .put("startColumn", source.length() - source.stripLeading().length() + 1)
        .put("endLine", line)
        .put("endColumn", source.length() + 1);
  }

  private static String uri(String path) {
    return Splitter.on('/')
        .splitToStream(path)
        .map(step -> UrlEscapers.urlPathSegmentEscaper().escape(step).replace(":", "%3A"))
        .collect(Collectors.joining("/"));
  }

  private static String fingerprint(Diagnostic diagnostic) {
    Diagnostic.OnTerm on = diagnostic.onTerm();
    return on == null
        ? Hashing.farmHashFingerprint64()
            .hashString(diagnostic.code() + diagnostic.message(), UTF_8)
            .toString()
        : on.finding().getId();
  }
}
