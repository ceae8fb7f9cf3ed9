package io.ontostream.core.revision;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.events.Counts;
import io.ontostream.events.Manifest;
import io.ontostream.events.Report;
import io.ontostream.events.ReviewedTerm;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractorTest {
  private static ProjectFiles files(String text) {
    return ProjectFiles.ofText("t.obo", text);
  }

  @Test
  void givesAfterEachEditWhatAFreshExtractionWould() {
    long seed = Long.getLong("seed", 1);
    RandomObo ontology = new RandomObo(new Random(seed), 700);
    Extractor extractor = new Extractor();
    Map<String, Term> earlier = Map.of();
    int reused = 0;
    int edits = Integer.getInteger("edits", 12);
    for (int edit = 0; edit < edits; edit++) {
      ProjectFiles files = files(ontology.text());
      Extraction warm = extractor.next(files, progress -> {});
      Extraction fresh = Extractor.extract(files, progress -> {});

      assertThat(warm.manifest().getUsable()).isTrue();
      assertThat(warm.manifest()).as("seed %d, edit %d", seed, edit).isEqualTo(fresh.manifest());
      assertThat(warm.terms()).as("seed %d, edit %d", seed, edit).isEqualTo(fresh.terms());
      Set<Term> known = Sets.newIdentityHashSet();
      known.addAll(earlier.values());
      reused += warm.terms().values().stream().filter(known::contains).toList().size();
      earlier = warm.terms();
      IntStream.rangeClosed(0, edit % 2).forEach(step -> ontology.edit());
    }
    assertThat(reused).isGreaterThan(edits * 300);
  }

  @Test
  void followsARewordedDefinitionThatMovesEveryLine() {
    String text = new RandomObo(new Random(4), 60).text();
    ProjectFiles reworded = files(text.replaceFirst("def: \"A ", "! a remark\ndef: \"A rotor or "));
    Extractor extractor = new Extractor();
    Manifest first = extractor.next(files(text), progress -> {}).manifest();

    assertThat(extractor.next(reworded, progress -> {}).manifest())
        .isNotEqualTo(first)
        .isEqualTo(Extractor.extract(reworded, progress -> {}).manifest());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[Term]\nid: T:1\nis_a: T:690\n",
        "[Term]\nid: T:X\nalt_id: T:5\ncolour: red\n",
        "[Term]\nid: T:X\ncolour: red\n[Instance]\nid: T:Y\n",
        "[Term]\nid: T:X\ndef: unquoted\n"
      })
  void readsAnOboFileInPiecesAsItDoesWhole(String last) {
    String text = new RandomObo(new Random(2), 700).text() + last;
    // An indented stanza makes a file irregular, and so it is read whole.
    Extraction whole =
        Extractor.extract(files(text.replace("[Typedef]", " [Typedef]")), progress -> {});

    assertThat(Extractor.extract(files(text), progress -> {}).manifest())
        .isEqualTo(whole.manifest());
  }

  @Test
  void countsAChangeFromTheEarlierCountsAndItsOwnTerms() {
    RandomObo ontology = new RandomObo(new Random(3), 120);
    Extraction before = Extractor.extract(files(ontology.text()), progress -> {});
    IntStream.range(0, 3).forEach(edit -> ontology.edit());
    Extraction after = Extractor.extract(files(ontology.text()), progress -> {});
    Map<String, Term> terms = new HashMap<>(before.terms());
    terms.putAll(after.terms());
    Map<String, ReviewedTerm> reviewed =
        Map.copyOf(Maps.transformEntries(terms, (key, term) -> Checker.review(term, key)));
    Counts counted = Reports.whole(before.manifest(), reviewed::get).getReview().getCounts();
    Set<String> asked = new HashSet<>();

    Report quick =
        Reports.since(
            before.manifest(),
            counted,
            after.manifest(),
            key -> {
              asked.add(key);
              return reviewed.get(key);
            });

    assertThat(quick).isEqualTo(Reports.since(before.manifest(), after.manifest(), reviewed::get));
    assertThat(asked).isNotEmpty().hasSizeLessThan(reviewed.size());
  }
}
