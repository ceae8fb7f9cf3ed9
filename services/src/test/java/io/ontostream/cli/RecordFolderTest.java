package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.ontostream.events.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordFolderTest {
  private static final int ROOM_FOR_TWO = 25_000;

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void dropsWhatWasUsedLongestAgoAndNothingThatIsNotItsOwn() throws IOException {
    Path foreign = Files.writeString(folder.resolve("notes.avro"), "x".repeat(ROOM_FOR_TWO));
    Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));
    for (int key : List.of(1, 2)) {
      use(open(folder), key);
      Files.setLastModifiedTime(file(key), FileTime.fromMillis(key * 1000L));
    }

    use(open(folder), 1);
    use(open(folder), 3);

    assertThat(List.of(file(1), file(3), foreign)).allMatch(Files::exists);
    assertThat(file(2)).doesNotExist();
  }

  @Test
  void keepsAllThatOneRunNeeds() {
    RecordFolder run = open(folder);
    List.of(1, 2, 3).forEach(key -> use(run, key));

    assertThat(List.of(file(1), file(2), file(3))).allMatch(Files::exists);
  }

  @Test
  void warnsOnceWhereItCannotWrite() throws IOException {
    RecordFolder run = open(Files.createFile(folder.resolve("taken")));
    List.of(1, 2).forEach(key -> use(run, key));

    assertThat(warnings).singleElement().asString().startsWith("Cannot write to");
  }

  private RecordFolder open(Path path) {
    return new RecordFolder(path, ROOM_FOR_TWO, warnings::add);
  }

  private static void use(RecordFolder records, int key) {
    List<Cell> cells = List.of(new Cell("column " + key, "x".repeat(10_000)));
    assertThat(records.records(hash(key), Cell.class, () -> cells)).isEqualTo(cells);
  }

  private Path file(int key) {
    return folder.resolve(hash(key) + ".avro");
  }

  private static HashCode hash(int key) {
    return Hashing.sha256().hashInt(key);
  }
}
