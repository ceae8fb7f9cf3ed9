package io.ontostream.core.ontology.project;

import com.google.common.collect.Comparators;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the usual names of files tell of them. */
final class FileNames {
  /** Such as v2, 1.0.3 or 2024-01-10. */
  static final String VERSION = "(v?\\d+([._]\\d+)+|v\\d+|(19|20)\\d\\d([-_.]?\\d\\d){0,2})";

  /** By the versions in their paths, the highest first. */
  static final Comparator<String> NEWEST_FIRST =
      Comparator.comparing(
          FileNames::versions,
          Comparators.<BigInteger, BigInteger>lexicographical(Comparator.naturalOrder())
              .reversed());

  private static final Pattern MARKS =
      Pattern.compile(
          "([-_. ]+(base|full|simple|basic|non-classified|merged|inferred|reasoned|release|copy|old"
              + "|backup|orig|"
              + VERSION
              + "|\\(\\d\\)))+$|^merged[-_. ]*");
  private static final Pattern ANY_VERSION = Pattern.compile(VERSION);
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");

  private FileNames() {}

  /** The name in lower case, without its extension. */
  static String stem(String file) {
    return TreePaths.name(file).toLowerCase(Locale.ROOT).replaceFirst("\\.\\w+(\\.gz)?$", "");
  }

  /** The stem without what marks a release or a copy: "plant" for plant-full-v2.owl. */
  static String unmarked(String file) {
    return MARKS.matcher(stem(file)).replaceAll("");
  }

  static boolean isMarked(String file) {
    return !unmarked(file).equals(stem(file));
  }

  /** OBO's releases are marked so, but so are modules, and only the content tells them apart. */
  static boolean mayBeModule(String file) {
    return stem(file).matches(".+[-_.](base|basic|simple)");
  }

  static boolean isEditFile(String file) {
    return stem(file).matches(".+[-_.]edit");
  }

  /** The stem of what is built from an edit file: "plant" for plant-edit.owl. */
  static String releaseOf(String editFile) {
    return stem(editFile).replaceFirst("[-_.]edit$", "");
  }

  /** The Ontology Development Kit's name for what it extracts from another ontology. */
  static boolean isImportModule(String file) {
    return stem(file).matches(".+[-_]import");
  }

  static boolean isIdRanges(String file) {
    return stem(file).matches("(.+[-_.])?id-?ranges");
  }

  /** A file of geometric shapes has such a name too, so only its text can settle it. */
  static boolean mayBeShapes(String file) {
    return hasWord(file, "shapes?|shacl");
  }

  static boolean isExample(String file) {
    return hasWord(file, "examples?|tests?|samples?|demo");
  }

  static boolean isAlignment(String file) {
    return stem(file).matches("(.*(alignment|mapping)s?|.+[-_.]bridge)([-_.].*)?");
  }

  private static boolean hasWord(String file, String words) {
    return WORD_BREAK
        .splitAsStream(TreePaths.name(file))
        .anyMatch(word -> word.toLowerCase(Locale.ROOT).matches(words));
  }

  private static List<BigInteger> versions(String file) {
    return ANY_VERSION
        .matcher(file.toLowerCase(Locale.ROOT))
        .results()
        .flatMap(version -> NUMBER.matcher(version.group()).results())
        .map(MatchResult::group)
        .map(BigInteger::new)
        .toList();
  }
}
