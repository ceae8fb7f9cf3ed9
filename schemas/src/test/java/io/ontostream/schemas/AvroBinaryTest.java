package io.ontostream.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class AvroBinaryTest {
  @Test
  void buildsAndReadsEventsWithNoSetUp() {
    var file = SourceFile.newBuilder().setPath("plant.ttl").setText("Kühler").build();
    var change = Change.newBuilder().setProject("plant").setFiles(List.of(file)).build();
    var codec = AvroBinary.of(Change.class);

    Change read = codec.read(codec.write(change));

    assertThat(read).isEqualTo(change);
    assertThat(read.getKind()).isEqualTo(ChangeKind.COMMIT);
  }
}
