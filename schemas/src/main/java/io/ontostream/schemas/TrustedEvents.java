package io.ontostream.schemas;

import io.ontostream.events.Change;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.util.ClassSecurityValidator;

/**
 * Lets Avro instantiate our events, which it refuses by default, even in their builders.
 *
 * <p>Avro loads its logical type factories before it parses any schema. Posing as one spares every
 * program that uses the events a system property or a set-up call.
 */
public final class TrustedEvents implements LogicalTypes.LogicalTypeFactory {
  static {
    String events = Change.class.getPackageName();
    ClassSecurityValidator.setGlobal(
        ClassSecurityValidator.composite(
            ClassSecurityValidator.getGlobal(), type -> type.getPackageName().equals(events)));
  }

  @Override
  public String getTypeName() {
    return "ontostream-event";
  }

  @Override
  public LogicalType fromSchema(Schema schema) {
    return new LogicalType(getTypeName());
  }
}
