package io.ontostream.schemas;

import java.util.Optional;
import org.apache.avro.Schema;

/** What the serde needs of a schema registry. */
public interface SchemaRegistry {
  /** The schema's id, after registering it under the subject if it is new there. */
  int register(String subject, Schema schema);

  /** The schema with this id, or nothing where the registry has none. */
  Optional<Schema> schema(int id);

  /** The registry could not be asked. The record at hand is not to blame, so it must be retried. */
  final class UnavailableException extends RuntimeException {
    public UnavailableException(String message, Throwable cause) {
      super(message, cause);
    }
  }

  /** The registry refused a schema. */
  final class RefusedException extends RuntimeException {
    public RefusedException(String message) {
      super(message);
    }
  }
}
