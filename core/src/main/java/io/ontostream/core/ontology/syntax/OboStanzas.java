package io.ontostream.core.ontology.syntax;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.events.Severity;
import java.io.BufferedReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.obolibrary.oboformat.model.OBODoc;
import org.obolibrary.oboformat.parser.OBOFormatConstants;
import org.obolibrary.oboformat.parser.OBOFormatParser;
import org.obolibrary.oboformat.parser.OBOFormatParserException;

/** Parses an OBO file, noting the lines of its stanzas and clauses. */
final class OboStanzas extends OBOFormatParser {
  // Editors leave these behind, and the parser would refuse the file for them.
  private static final Pattern EMPTY_TEXT =
      Pattern.compile(
          "(?:comment|remark|name|xref|subset|namespace|created_by|creation_date):\\s*(?:!.*)?");

  final OBODoc document = new OBODoc();
  final Map<String, Position> stanzas = new HashMap<>();

  /** The stanzas whose id an earlier one has. */
  final ListMultimap<String, Position> repeated = ArrayListMultimap.create();

  final IdentityHashMap<Clause, Integer> lines = new IdentityHashMap<>();
  final List<Remark> remarks = new ArrayList<>();

  private final Source source;
  private final List<String> all;
  private final Iterator<String> unread;
  private int line;
  private boolean inInstance;
  private boolean inTerm;

  private String id = "";
  private final Matcher empty = EMPTY_TEXT.matcher("");

  OboStanzas(Source source) {
    this.source = source;
    this.all = source.text().lines().toList();
    this.unread = all.iterator();
  }

  OboStanzas parse() {
    setReader(
        new BufferedReader(Reader.nullReader()) {
          @Override
          public @Nullable String readLine() {
            return unread.hasNext() ? nextLine() : null;
          }
        });
    try {
      parseOBODoc(document);
    } catch (OBOFormatParserException e) {
      throw source.error(
          e.getLineNo(), Strings.nullToEmpty(e.getMessage()).replaceFirst("^LINENO: \\d+ - ", ""));
    } catch (RuntimeException e) {
      throw source.error(line, e.getMessage());
    }
    if (stanzas.isEmpty() && !source.text().contains("format-version:")) {
      throw source.error(1, "it has no format-version and no stanza");
    }
    return this;
  }

  private String nextLine() {
    String text = unread.next().strip();
    line++;
    if (text.startsWith("[")) {
      // At an instance the parser would give up on the rest of the file without a word.
      inInstance = text.startsWith("[Instance]");
      inTerm = text.startsWith("[Term]");
      id = "";
      if (inInstance) {
        notUnderstood(Severity.WARNING, "This [Instance] stanza was left out: " + restOfStanza());
      }
    } else if (!text.isEmpty() && !text.startsWith("!")) {
      stanzas.computeIfPresent(id, (key, stanza) -> source.at(stanza.line(), line));
    }
    if (!inTerm) {
      noteMacro(text);
    }

    return inInstance || empty.reset(text).matches() ? "" : text;
  }

  private String restOfStanza() {
    return all.subList(line, all.size()).stream()
        .map(String::strip)
        .takeWhile(text -> !text.startsWith("["))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private void noteMacro(String text) {

    if (OboMacros.ABOUT_OTHERS.stream().anyMatch(text::startsWith)) {
      notUnderstood(
          Severity.NOTE, "This macro describes another ontology's terms, and is not expanded.");
    } else if (text.startsWith("expand_") && text.contains("_to:")) {
      notUnderstood(
          Severity.NOTE, "This macro is not expanded: the relation is read as it stands.");
    }
  }

  @Override
  protected void parseIdLine(Frame frame) {
    int idLine = line;
    super.parseIdLine(frame);
    id = requireNonNull(frame.getId());
    if (stanzas.put(id, source.at(idLine, idLine)) != null) {
      repeated.put(id, source.at(idLine, idLine));
    }
  }

  @Override
  protected void parseTermFrameClauseEOL(Frame frame) {
    if (stream.peekCharIs('!')) {
      super.parseTermFrameClauseEOL(frame);
      return;
    }
    int clauseLine = line;
    Clause clause = parseTermFrameClause();
    if (OBOFormatConstants.getTag(clause.getTag()) == null) {
      notUnderstood(
          Severity.WARNING,
          "OBO has no tag \"" + clause.getTag() + "\", so this line says nothing.");
    }
    parseEOL(clause);

    frame.addClause(clause);
    lines.put(clause, clauseLine);
  }

  @Override
  protected void parseTypedefFrameClauseEOL(Frame frame) {
    int clauseLine = line;
    super.parseTypedefFrameClauseEOL(frame);
    frame.getClauses().forEach(clause -> lines.putIfAbsent(clause, clauseLine));
  }

  private void notUnderstood(Severity severity, String message) {
    remarks.add(Remark.of(null, Code.NOT_UNDERSTOOD, severity, message, source.at(line, line)));
  }
}
