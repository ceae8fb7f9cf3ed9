package io.ontostream.core.questions;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.CharMatcher;
import java.util.List;

/** How a language model is asked for competency questions, in training and in use alike. */
public final class QuestionPrompt {
  public static final String SYSTEM =
      "Write competency questions that expose where an ontology term's definition and its axioms"
          + " disagree, the likeliest fault first. If they agree, ask about the axioms."
          + " Reply in JSON: {\"questions\":[...]}";

  private static final CharMatcher SPACE = CharMatcher.whitespace();

  private QuestionPrompt() {}

  /** Each text keeps to one line, so that it cannot pass for another part of the prompt. */
  public static String user(String name, String definition, List<String> manchesterAxioms) {
    return "Name: %s\nDefinition: %s\nAxioms:%s"
        .formatted(
            SPACE.trimAndCollapseFrom(name, ' '),
            SPACE.trimAndCollapseFrom(definition, ' '),
            manchesterAxioms.stream().map(axiom -> "\n- " + axiom).collect(joining()));
  }

  public static String reply(List<String> questions) {
    var reply = JsonNodeFactory.instance.objectNode();
    questions.forEach(reply.putArray("questions")::add);
    return reply.toString();
  }
}
