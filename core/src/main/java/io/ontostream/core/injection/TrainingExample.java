package io.ontostream.core.injection;

import io.ontostream.core.questions.QuestionPrompt;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Misalignment;
import java.util.List;

/** A line of a fine-tuning file, in the chat form that trainers read as it is. */
public record TrainingExample(
    String id, List<Message> messages, String ontology, String term, List<String> faults) {
  /** One turn of the chat. */
  public record Message(String role, String content) {}

  public static TrainingExample of(Misalignment example) {
    List<String> questions =
        example.getQuestions().stream().map(CompetencyQuestion::getText).toList();
    return new TrainingExample(
        example.getProject() + "/" + example.getTerm() + "/" + example.getSeed(),
        List.of(
            new Message("system", QuestionPrompt.SYSTEM),
            new Message(
                "user",
                QuestionPrompt.user(
                    example.getLabel(), example.getDefinition(), example.getManchester())),
            new Message("assistant", QuestionPrompt.reply(questions))),
        example.getProject(),
        example.getTerm(),
        example.getFaults().stream().map(fault -> fault.getCodes().get(0)).toList());
  }
}
