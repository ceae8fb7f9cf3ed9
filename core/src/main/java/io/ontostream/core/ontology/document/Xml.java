package io.ontostream.core.ontology.document;

import com.google.common.base.CharMatcher;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML that may be hostile: no outside entity, no entity bomb, no endless nesting. */
public final class Xml {
  private static final int LONGEST_ENTITY = 2000;
  private static final Pattern DECLARATION = Pattern.compile("\\A(\\s*)<\\?xml\\s[^>]*>");

  /** The first element, and whether it is a node of RDF by its name or its attributes. */
  record Root(String name, boolean isNode, int line) {}

  private Xml() {}

  /** The text without its declaration, which has done its work and may follow blank lines. */
  public static String body(String text) {
    Matcher declaration = DECLARATION.matcher(text);
    return declaration.lookingAt()
        ? CharMatcher.is('\n')
            .retainFrom(declaration.group())
            .concat(text.substring(declaration.end()))
        : text;
  }

  /** Reads up to the first element. Text that passes here is safe for the OWL API's XML parsers. */
  static Root root(String name, String text) {
    var prolog =
        new Handler(name) {
          Root root = new Root("", false, 1);

          @Override
          protected void start(String element, Attributes attributes) throws SAXException {
            boolean isNode =
                Stream.of("about", "ID", "nodeID")
                        .anyMatch(key -> attributes.getIndex(Namespaces.RDF.toString(), key) >= 0)
                    || element.equals("Description");
            root = new Root(element, isNode, line());
            throw new Stop();
          }
        };
    // At the end of a file within its DTD, the JDK prints a stack trace; a bad character does not.
    parse(text + '\0', prolog);
    return prolog.root;
  }

  public static void parse(String text, Handler handler) {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setNamespaceAware(true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
      // Files that abbreviate each IRI expand millions of entities; their size is what is limited.
      parser.setProperty("jdk.xml.entityExpansionLimit", "20000000");
      parser.parse(new InputSource(new StringReader(body(text))), handler);
    } catch (Stop enough) {
      return;
    } catch (SAXException | IOException e) {
      int line = e instanceof SAXParseException located ? located.getLineNumber() : handler.line();
      throw new UnusableInputException(
          Code.SYNTAX_ERROR, "Not valid XML: " + e.getMessage(), handler.file, Math.max(line, 1));
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Is told of elements by their local names, and knows its line and depth. */
  public abstract static class Handler extends DefaultHandler2 {
    private final String file;
    private Locator locator = new LocatorImpl();
    private int depth;

    protected Handler(String file) {
      this.file = file;
    }

    protected abstract void start(String element, Attributes attributes) throws SAXException;

    protected void end(String element) {}

    protected final int line() {
      return locator.getLineNumber();
    }

    /** 1 for the root element. */
    protected final int depth() {
      return depth;
    }

    @Override
    public final void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public final void startElement(String uri, String name, String qName, Attributes attributes)
        throws SAXException {
      Limits.checkNesting(file, line(), ++depth);
      start(name, attributes);
    }

    @Override
    public final void endElement(String uri, String name, String qName) {
      end(name);
      depth--;
    }

    @Override
    public final void externalEntityDecl(String name, String publicId, String systemId) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "The entity %s refers to another file or address, which is never read. Write its text here."
              .formatted(name),
          file,
          line());
    }

    @Override
    public final void internalEntityDecl(String name, String value) {
      if (value.length() > LONGEST_ENTITY
          || value.split("[&%][\\w.:-]+;|&[^#\\s;]+;", -1).length > 2) {
        throw new UnusableInputException(
            Code.LIMIT_EXCEEDED,
            "The entity %s may hold at most %d characters and one other entity."
                .formatted(name, LONGEST_ENTITY),
            file,
            line());
      }
    }
  }

  private static final class Stop extends SAXException {
    private static final long serialVersionUID = 1;
  }
}
