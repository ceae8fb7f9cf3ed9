package io.ontostream.evaluation.answers;

/** What is measured. Each is a mean over the questions that it applies to. */
public enum Measure {
  SPAN_FOUND("Document: answer or first quote holds the span"),
  ONTOLOGY_RIGHT("Ontology: right"),
  DECLINED("Unanswerable: declined"),
  WRONGLY_DECLINED("Answerable: declined"),
  EXACT_MATCH("Document: exact match"),
  TOKEN_F1("Document: token F1"),
  ROUGE_L("Document: ROUGE-L"),
  CITATION_PRECISION("Ontology citations: precision"),
  CITATION_RECALL("Ontology citations: recall"),
  CITATION_F1("Ontology citations: F1"),
  CITATION_COVERAGE("Answers that cite a term"),
  HALLUCINATION("Head nouns that map to no term"),
  UNSUPPORTED("Head nouns in neither term nor source"),
  INVENTED("Answers with an invented term or quote");

  private final String title;

  Measure(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
