package io.ontostream.repositories.hosts;

/** A token or a webhook's secret. It never prints. */
public record Secret(String value) {
  /** The text without this secret, for words that another program wrote. */
  public String hiddenIn(String text) {
    return text.replace(value, toString());
  }

  @Override
  public String toString() {
    return "[secret]";
  }
}
