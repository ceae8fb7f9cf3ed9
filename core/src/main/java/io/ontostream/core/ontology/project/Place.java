package io.ontostream.core.ontology.project;

import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What repositories keep in a folder of some name, the likeliest to be the source first. */
enum Place {
  SOURCE("(?!)"),
  /** Small projects keep their one file where their web pages are served from. */
  PAGES("docs?|documentation|_?site|gh-pages|www|public"),
  IMPORT("(.+[-_])?imports?|mirrors?|cache|externals?|vendor|third[-_]?party|deps|dependencies"),
  RELEASE("(.+[-_])?releases?|versions?|snapshots?|dist|published|(.+[-_])?" + FileNames.VERSION),
  GENERATED(
      "(.+[-_])?(merged|inferred|generated)|build|out|outputs?|te?mp|subsets|reports|ontoology"),
  ARCHIVE(
      "(.+[-_])?(archived?|archives|backups?)|attic|history"
          + "|(old|previous|legacy|deprecated|obsolete|archived)([-_ ]?[a-z]*versions?|[-_ ].+)?"),
  COMPANION(
      "(.+[-_])?(alignments?|mappings?|shapes|shacl)|addenda|migrations?|validation|sparql|queries"
          + "|scripts|tools|templates|metadata"),
  EXAMPLE(
      ".*(examples?|tests)|examples?[-_].+|test([-_]?(data|cases?|files|suite))?|testing|fixtures"
          + "|samples|demos?|tutorials?|use[-_]?cases");

  private final Pattern folders;

  Place(String folders) {
    this.folders = Pattern.compile(folders);
  }

  /** The least likely place that a file lies in, on its way from a folder. */
  static Place of(String folder, String file) {
    return passed(folder, file).max(Comparator.naturalOrder()).orElse(SOURCE);
  }

  /** Whether a file is no module of the source even though the source imports it. */
  static boolean holdsOthers(String folder, String file) {
    return passed(folder, file).anyMatch(place -> place == IMPORT || place == GENERATED);
  }

  private static Stream<Place> passed(String folder, String file) {
    String below = TreePaths.holds(folder, file) ? TreePaths.from(folder, file) : file;
    return Splitter.on('/')
        .splitToStream(TreePaths.folder(below).toLowerCase(Locale.ROOT))
        .flatMap(
            step -> Arrays.stream(values()).filter(each -> each.folders.matcher(step).matches()));
  }
}
