package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.List;

/** A part of many term records, hashed and measured once. The size is in bytes. */
record Digested<T>(T value, HashCode digest, int size) {

  static <T> Digested<T> of(T value, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return new Digested<>(value, Hashing.sha256().hashBytes(bytes), bytes.length);
  }

  static Digested<Naming> of(Naming naming) {
    List<String> fields = new ArrayList<>(naming.getSynonyms());
    fields.addAll(
        List.of(
            naming.getIri(),
            naming.getKind().name(),
            naming.getLabel(),
            String.valueOf(naming.getDeprecated())));
    return of(naming, String.join("\0", fields));
  }
}
