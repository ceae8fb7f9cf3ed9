package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.BitSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * HermiT reads an {@code xsd:pattern} in the syntax of its automaton library, where {@code \d} is
 * the letter d and {@code @} is any text. So each set of characters is spelt out for it.
 */
final class Patterns extends Rewriter {
  private static final Pattern SET_OF_CHARACTERS =
      Pattern.compile(
          "\\[(?:\\\\.|[^\\\\\\]])+\\]+|\\\\[pP]\\{[^}]*}|\\\\.|[.@#&~<>\"]", Pattern.DOTALL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\p\\{Is|\\\\P\\{Is|\\\\.|-\\[\\^?|&");
  private static final String NAME_START = "\\p{L}_:";
  private static final String NAME = NAME_START + "\\p{Nd}\\p{M}.\\-·";
  private static final String NO_WORD = "\\p{P}\\p{Z}\\p{C}";

  private Patterns() {}

  static <O extends OWLObject> O speltOut(O object) {
    return object instanceof OWLDataPropertyAssertionAxiom
            || object.datatypesInSignature().findAny().isEmpty()
            || Axioms.parts(object, OWLFacetRestriction.class).noneMatch(Patterns::isPattern)
        ? object
        : new Patterns().duplicateObject(object);
  }

  private static boolean isPattern(OWLFacetRestriction limit) {
    return limit.getFacet() == OWLFacet.PATTERN;
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <O extends OWLObject> O t(O object) {
    if (object instanceof OWLFacetRestriction limit && isPattern(limit)) {
      String pattern =
          SET_OF_CHARACTERS
              .matcher(limit.getFacetValue().getLiteral())
              .replaceAll(set -> Matcher.quoteReplacement(ranges(set.group())));
      return (O) FACTORY.getOWLFacetRestriction(OWLFacet.PATTERN, FACTORY.getOWLLiteral(pattern));
    }
    return super.t(object);
  }

  private static String ranges(String set) {
    Matcher member =
        Pattern.compile(
                set.equals(".")
                    ? "[^\\n\\r]"
                    : ESCAPE
                        .matcher(set)
                        .replaceAll(part -> Matcher.quoteReplacement(inJava(part))))
            .matcher("");
    BitSet members = new BitSet();
    for (char code = '\t'; code < 0xFFFE; code++) {
      boolean inXml = code < ' ' ? "\t\n\r".indexOf(code) >= 0 : !Character.isSurrogate(code);
      members.set(code, inXml && member.reset(String.valueOf(code)).matches());
    }
    StringBuilder ranges = new StringBuilder();
    for (int from = members.nextSetBit(0); from >= 0; ) {
      int to = members.nextClearBit(from);
      ranges.append('\\').append((char) from).append("-\\").append((char) (to - 1));
      from = members.nextSetBit(to);
    }
    // That library's sign for no text at all.
    return ranges.isEmpty() ? "#" : "[" + ranges + "]";
  }

  private static String inJava(MatchResult part) {
    return switch (part.group()) {
      case "\\d" -> "\\p{Nd}";
      case "\\D" -> "\\P{Nd}";
      case "\\s" -> "[ \\t\\n\\r]";
      case "\\S" -> "[^ \\t\\n\\r]";
      case "\\w" -> "[^" + NO_WORD + "]";
      case "\\W" -> "[" + NO_WORD + "]";
      case "\\i" -> "[" + NAME_START + "]";
      case "\\I" -> "[^" + NAME_START + "]";
      case "\\c" -> "[" + NAME + "]";
      case "\\C" -> "[^" + NAME + "]";
      case "\\p{Is" -> "\\p{In";
      case "\\P{Is" -> "\\P{In";
      case "-[" -> "&&[^";
      case "-[^" -> "&&[";
      case "&" -> "\\&";
      default -> part.group();
    };
  }
}
