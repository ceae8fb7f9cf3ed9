package io.ontostream.core.ontology.patch;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** OBO: each line of a stanza is a statement. */
final class OboDialect implements Dialect {
  private static final Pattern LINE =
      Pattern.compile("(?m)^(\\w+): *(\\S*)([^\\n!]*)[^\\n]*|^\\[\\w+]");

  @Override
  public List<Part> parts(String text) {
    List<Part> parts = new ArrayList<>();
    Matcher line = LINE.matcher(text);
    String subject = null;
    while (line.find()) {
      String tag = line.group(1);
      if (tag == null) {
        subject = null;
        continue;
      }
      // With an underscore for its colon an id keeps its prefix, as it does in an IRI.
      subject = tag.equals("id") ? line.group(2).replace(':', '_') : subject;
      if (subject != null) {
        String clause = line.group(2) + line.group(3);
        parts.add(
            new Part(
                new Part.Block(line.start(), line.end()),
                subject,
                tag,
                line.start(),
                line.start(),
                line.end(),
                () -> Set.copyOf(Splitter.on(' ').omitEmptyStrings().splitToList(clause))));
      }
    }
    return parts;
  }
}
