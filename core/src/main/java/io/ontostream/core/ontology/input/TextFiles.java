package io.ontostream.core.ontology.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.core.finding.Code;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Users' files as bytes and text. Each failure is an {@link UnusableInputException}. */
public final class TextFiles {
  private TextFiles() {}

  public static String read(Path file) {
    return decode(file.toString(), bytes(file.toString(), file));
  }

  /** UTF-8 text, without its byte order mark and with plain line feeds. */
  public static String decode(String name, byte[] content) {
    return decode(name, content, UTF_8);
  }

  public static String decode(String name, byte[] content, Charset charset) {
    ByteBuffer bytes = ByteBuffer.wrap(content);
    try {
      String text = charset.newDecoder().decode(bytes).toString();
      return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
          .replace("\r\n", "\n")
          .replace('\r', '\n');
    } catch (CharacterCodingException e) {
      int line = (int) (new String(content, 0, bytes.position(), charset) + ".").lines().count();
      throw new UnusableInputException(
          Code.SYNTAX_ERROR,
          "Encoding error: the byte 0x%02X is not valid %s. Save the file as %2$s."
              .formatted(content[bytes.position()], charset.name()),
          name,
          line);
    }
  }

  public static byte[] bytes(String name, Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Limits.checkSize(name, Files.size(file));
      byte[] content = in.readNBytes(Limits.FILE_BYTES + 1);
      Limits.checkSize(name, content.length);
      return content;
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  public static UnusableInputException unreadable(String name, IOException cause) {
    String reason = "It cannot be read: " + cause.getMessage() + ".";
    if (cause instanceof NoSuchFileException) {
      reason = "There is no such file or folder.";
    } else if (cause instanceof AccessDeniedException) {
      reason = "You have no permission to read it.";
    }
    return new UnusableInputException(Code.UNREADABLE_INPUT, reason, name, null);
  }
}
