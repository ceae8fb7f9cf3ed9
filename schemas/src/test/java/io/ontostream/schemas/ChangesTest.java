package io.ontostream.schemas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.events.Change;
import io.ontostream.events.Chunk;
import io.ontostream.events.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class ChangesTest {
  private static final Change COMMIT = Change.newBuilder().setProject("plant").setId("c1").build();

  @Test
  void joinsWhatItSplitWhateverTheOrderOfTheChunks() throws IOException {
    var random = new Random(1);
    for (int round = 0; round < 10; round++) {
      Map<String, byte[]> files = files(random);
      List<Change> records = Changes.split(COMMIT, files);
      List<Chunk> chunks = chunks(records);
      Collections.shuffle(chunks, random);

      assertThat(join(records, chunks)).containsExactlyEntriesOf(files);
    }
  }

  @Test
  void damagedChunksGiveTheSameFilesOrNameTheOneThatIsLost() {
    var random = new Random(2);
    Map<String, byte[]> files = Map.of("plant.owl", noise(random, 1_200_000));
    List<Change> records = Changes.split(COMMIT, files);
    int refused = 0;
    for (int round = 0; round < 100; round++) {
      List<Chunk> chunks = chunks(records);
      Chunk lost = chunks.remove(random.nextInt(chunks.size()));
      byte[] data = AvroBinary.array(lost.getData()).clone();
      switch (random.nextInt(4)) {
        case 0 -> data = Arrays.copyOf(data, random.nextInt(data.length));
        case 1 -> data[random.nextInt(random.nextBoolean() ? 12 : data.length)]++;
        case 2 -> data = AvroBinary.array(chunks.get(0).getData());
        default -> data = null;
      }
      if (data != null) {
        chunks.add(new Chunk(lost.getSha256(), lost.getIndex(), ByteBuffer.wrap(data)));
      }
      try {
        assertThat(join(records, chunks)).containsExactlyEntriesOf(files);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("plant.owl");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(80);
  }

  @Test
  void refusesAFileThatUnzipsPastTheLimit() throws IOException {
    var megabyte = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(megabyte)) {
      out.write(new byte[1 << 20]);
    }
    var endless =
        SourceFile.newBuilder().setPath("plant.owl").setSha256("0").setChunks(5000).build();
    Change commit = Change.newBuilder(COMMIT).setFiles(List.of(endless)).build();
    ByteBuffer data = ByteBuffer.wrap(megabyte.toByteArray());

    assertThatThrownBy(
            () -> Changes.join(commit, (hash, index) -> Optional.of(new Chunk(hash, index, data))))
        .hasMessage("plant.owl holds more than the limit of 256 MB.");
  }

  private static Map<String, byte[]> join(List<Change> records, List<Chunk> chunks)
      throws IOException {
    return Changes.join(
        records.get(records.size() - 1),
        (hash, index) ->
            chunks.stream()
                .filter(chunk -> chunk.getSha256().equals(hash) && chunk.getIndex() == index)
                .findFirst());
  }

  private static List<Chunk> chunks(List<Change> records) {
    return new ArrayList<>(
        records.stream().map(Change::getChunk).filter(Objects::nonNull).toList());
  }

  private static Map<String, byte[]> files(Random random) {
    Map<String, byte[]> files = new TreeMap<>();
    for (int file = 0; file < 3; file++) {
      files.put("file" + file, noise(random, random.nextInt(3) * (512 << 10) + random.nextInt(2)));
    }
    return files;
  }

  private static byte[] noise(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
