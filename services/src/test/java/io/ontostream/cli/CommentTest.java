package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommentTest {
  private static final String HEADER = "format-version: 1.2\nontology: pl\n";

  @TempDir Path folder;

  @Test
  void showsNewTermsInFullHoweverMuchElseHasChanged() throws IOException {
    String machine = term(1, "machine", "") + term(3, "seal", "disjoint_from: PL:1");
    String comment =
        comment(
            machine + term(2, "pump", "") + kinds("Old. "),
            machine
                + term(2, "pump", "is_a: PL:1")
                + kinds("New. ")
                + term(
                    900,
                    "sealed jet",
                    "def: \"A jet.\" [PMID:7]\nxref: ISO:9\nis_a: PL:1\nis_a: PL:3"));

    assertThat(comment)
        .containsSubsequence(
            "failed",
            "#### New findings",
            "UNSATISFIABLE",
            "#### New terms",
            "**added sealed jet** `PL:900`",
            "+ definition: A jet.",
            "+ Every sealed jet is a machine.",
            "ISO:9",
            "#### Edits",
            "**changed pump** `PL:2`",
            "more did not fit",
            "#### Consequences",
            "**100 terms affected through pump**",
            "is now a machine",
            "… and 92 more")
        .doesNotContain("**note**", "annotation property");
    assertThat(comment.getBytes(UTF_8).length).isBetween(55_000, Markdown.COMMENT_LIMIT);
  }

  @Test
  void foldsTheClassesThatAreEmptyOnlyBecauseAnotherIs() throws IOException {
    String others = term(1, "machine", "") + term(3, "seal", "disjoint_from: PL:1") + kinds("");
    String sound = others + term(2, "pump", "is_a: PL:1");
    String broken = others + term(2, "pump", "is_a: PL:1\nis_a: PL:3");

    assertThat(comment(sound, broken))
        .containsSubsequence("201 new errors", "Pump can have no members", "200 classes")
        .containsOnlyOnce("INHERITED_CONTRADICTION");
    assertThat(comment(broken, sound))
        .containsSubsequence("passed", "#### Earlier findings", "**fixed**");
  }

  @Test
  void anOldGapIsNoNewFindingAndAStatedParentNoInference() throws IOException {
    String before = "import: http://gone.example/o.owl\n" + term(1, "machine", "");

    assertThat(comment(before, before + term(2, "pump", "is_a: PL:1")))
        .containsSubsequence(
            "incomplete", "#### Unchecked", "MISSING_IMPORT", "Every pump is a machine.")
        .doesNotContain("#### New findings", "gained");
  }

  /** Every other kind of pump has a long remark. */
  private static String kinds(String remark) {
    return IntStream.range(100, 300)
        .mapToObj(
            id -> term(id, "kind " + id, "is_a: PL:2\ncomment: Hm. " + remark.repeat(id % 2 * 150)))
        .collect(joining());
  }

  private static String term(int id, String name, String clauses) {
    return "\n[Term]\nid: PL:%d\nname: %s\n%s\n".formatted(id, name, clauses);
  }

  private String comment(String before, String after) throws IOException {
    Path earlier = Files.writeString(folder.resolve("before.obo"), HEADER + before);
    Path now = Files.writeString(folder.resolve("after.obo"), HEADER + after);
    return Run.of("check", now, "--since", earlier, "--format", "markdown").out();
  }
}
