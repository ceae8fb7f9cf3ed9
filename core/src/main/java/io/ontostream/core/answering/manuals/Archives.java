package io.ontostream.core.answering.manuals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks Office files in memory, within limits. */
final class Archives {
  private Archives() {}

  /** The parts that are wanted, by path. There are none where the file is no ZIP archive. */
  static Map<String, byte[]> parts(String name, byte[] content, Predicate<String> wanted) {
    Map<String, byte[]> parts = new TreeMap<>();
    long unpacked = 0;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(content))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] part = zip.readNBytes(Manuals.MAX_BYTES + 1);
        unpacked += part.length;
        if (part.length > Manuals.MAX_BYTES || unpacked > 4L * Manuals.MAX_BYTES) {
          throw Manuals.tooLarge(name, "64 MB in one part, or 256 MB in all, once unpacked");
        }
        if (wanted.test(entry.getName())) {
          parts.put(entry.getName(), part);
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw Manuals.unreadable(name, "The file is damaged or cut short. Save it again.");
    }
    return parts;
  }
}
