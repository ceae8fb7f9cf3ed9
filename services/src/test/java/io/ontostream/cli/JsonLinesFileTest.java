package io.ontostream.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonLinesFileTest {
  private static final String LINE =
      "{\"id\": 1, \"kind\": \"ontology\", \"question\": \"Why?\", \"terms\": null}";

  record Case(String id, String question, List<String> terms) {
    Case {
      checkArgument(!question.isBlank(), "the question is missing");
    }
  }

  @TempDir Path folder;

  @Test
  void readsAFileAsWindowsSavesIt() throws IOException {
    assertThat(read("\uFEFF" + LINE + "\r\n \r\n" + LINE))
        .containsExactlyElementsOf(read(LINE + "\n" + LINE + "\n"))
        .extracting(Case::id)
        .containsExactly("1", "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      }       | },   | one whole JSON object
      {       | [{   | one whole JSON object
      Why?    | ' '  | the question is missing
      null    | 5    | The field "terms" is missing or has the wrong form
      """)
  void namesTheLineAndItsFault(String right, String wrong, String fault) {
    assertThatThrownBy(() -> read(LINE + "\n\n" + LINE.replace(right, wrong)))
        .hasMessageContainingAll("cases.jsonl:3: ", fault)
        .hasMessageNotContaining("io.ontostream");
  }

  private List<Case> read(String text) throws IOException {
    return JsonLinesFile.read(Files.writeString(folder.resolve("cases.jsonl"), text), Case.class);
  }
}
