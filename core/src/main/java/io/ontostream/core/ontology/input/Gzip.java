package io.ontostream.core.ontology.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;

/** Gzipped files. Counting first refuses a bomb without holding any of it. */
public final class Gzip {
  private static final int BUFFER_BYTES = 1 << 16;

  private Gzip() {}

  public static boolean isGzip(byte[] content) {
    return content.length > 1 && content[0] == 0x1f && content[1] == (byte) 0x8b;
  }

  public static byte[] unzip(String name, byte[] content) {
    Limits.checkSize(name, size(content));
    try (InputStream in = open(content)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw TextFiles.unreadable(name, e);
    }
  }

  /** The size once unzipped, counted to one byte past the limit; 0 for what is damaged. */
  public static long size(byte[] content) {
    try (InputStream in = open(content)) {
      return IOUtils.skip(in, Limits.FILE_BYTES + 1L);
    } catch (IOException reportedWhenItIsRead) {
      return 0;
    }
  }

  private static InputStream open(byte[] content) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(content), BUFFER_BYTES);
  }
}
