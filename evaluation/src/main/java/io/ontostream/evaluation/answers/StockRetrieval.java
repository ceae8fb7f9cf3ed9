package io.ontostream.evaluation.answers;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentSplitter;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.document.splitter.DocumentSplitters;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.embedding.onnx.allminilml6v2q.AllMiniLmL6V2QuantizedEmbeddingModel;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.content.retriever.EmbeddingStoreContentRetriever;
import dev.langchain4j.store.embedding.EmbeddingStoreIngestor;
import dev.langchain4j.store.embedding.inmemory.InMemoryEmbeddingStore;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.text.embedding.Djl;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Passage;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The baseline: LangChain4j's splitter, MiniLM and in-memory store, with the top chunk as the
 * answer. It is given the text that our readers extract, so only retrieval differs.
 */
public final class StockRetrieval {
  private static final int CHUNK_CHARS = 500;
  private static final int OVERLAP_CHARS = 50;

  private final ContentRetriever retriever;

  /** Splits and embeds the manuals, as a user of LangChain4j would. */
  public static StockRetrieval ingesting(List<Passage> passages) {
    var store = new InMemoryEmbeddingStore<TextSegment>();
    EmbeddingStoreIngestor ingestor =
        EmbeddingStoreIngestor.builder()
            .documentSplitter(splitter())
            .embeddingModel(model())
            .embeddingStore(store)
            .build();
    documents(passages).forEach(ingestor::ingest);
    return new StockRetrieval(store);
  }

  /** For timing: its store takes as long over any vectors, so it is given those that we have. */
  public static StockRetrieval holding(List<Passage> embedded) {
    var store = new InMemoryEmbeddingStore<TextSegment>();
    store.addAll(
        embedded.stream().map(passage -> Embedding.from(Vectors.of(passage))).toList(),
        embedded.stream()
            .map(
                passage ->
                    TextSegment.from(
                        passage.getText(), Metadata.from("name", passage.getDocument())))
            .toList());
    return new StockRetrieval(store);
  }

  /** How many chunks its own splitter makes of the manuals. */
  public static int chunks(List<Passage> passages) {
    return splitter().splitAll(documents(passages)).size();
  }

  private StockRetrieval(InMemoryEmbeddingStore<TextSegment> store) {
    retriever =
        EmbeddingStoreContentRetriever.builder()
            .embeddingModel(model())
            .embeddingStore(store)
            .maxResults(1)
            .build();
  }

  public Answer answer(Query query) {
    Answer.Builder answer =
        Answer.newBuilder().setId(query.getId()).setStatus(AnswerStatus.DECLINED);
    retriever.retrieve(dev.langchain4j.rag.query.Query.from(query.getQuestion())).stream()
        .findFirst()
        .ifPresent(
            content -> {
              TextSegment chunk = content.textSegment();
              answer
                  .setStatus(AnswerStatus.ANSWERED)
                  .setOrigin(AnswerOrigin.MANUALS)
                  .setAnswer(chunk.text())
                  .setSources(
                      List.of(
                          new Source(
                              chunk.metadata().getString("name"), null, chunk.text(), "", "", "")));
            });
    return answer.build();
  }

  private static EmbeddingModel model() {
    Djl.stayOffline();
    return new AllMiniLmL6V2QuantizedEmbeddingModel();
  }

  private static DocumentSplitter splitter() {
    return DocumentSplitters.recursive(CHUNK_CHARS, OVERLAP_CHARS);
  }

  private static List<Document> documents(List<Passage> passages) {
    Map<String, StringBuilder> texts = new TreeMap<>();
    List<String> headings = List.of();
    int block = -1;
    for (Passage passage : passages) {
      StringBuilder text =
          texts.computeIfAbsent(passage.getDocument(), name -> new StringBuilder());
      for (String heading : passage.getHeadings()) {
        text.append(headings.contains(heading) ? "" : "\n\n" + heading);
      }
      text.append(passage.getBlock() == block ? " " : "\n\n").append(passage.getText());
      headings = passage.getHeadings();
      block = passage.getBlock();
    }
    List<Document> documents = new ArrayList<>();
    texts.forEach(
        (name, text) -> documents.add(Document.from(text.toString(), Metadata.from("name", name))));
    return documents;
  }
}
