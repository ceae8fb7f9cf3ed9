package io.ontostream.core.answering.search;

import com.google.common.collect.ImmutableSortedSet;
import io.ontostream.core.text.Stems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;

/** A Lucene index in memory, with BM25 over the passages' stems. */
final class PassageSearch implements AutoCloseable {
  private static final String WORDS = "words";

  private static final int MAX_CLAUSES = 200;
  private static final int BUFFER_MB = 1024;

  private final Map<String, Integer> counts = new HashMap<>();
  private final ImmutableSortedSet<String> stems;
  private final DirectoryReader reader;
  private final IndexSearcher searcher;

  /**
   * One thread adds the entries and nothing is merged, so a document's number is its entry's id.
   */
  PassageSearch(List<Entry> entries) {
    var directory = new ByteBuffersDirectory();
    try {
      try (var writer = new IndexWriter(directory, settings())) {
        for (Entry entry : entries) {
          Set.copyOf(entry.text().stems()).forEach(stem -> counts.merge(stem, 1, Integer::sum));
          entry.context().stems().forEach(stem -> counts.putIfAbsent(stem, 1));
          entry.outer().stems().forEach(stem -> counts.putIfAbsent(stem, 1));
          writer.addDocument(fields(entry));
        }
      }
      reader = DirectoryReader.open(directory);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    stems = ImmutableSortedSet.copyOf(counts.keySet());
    searcher = new IndexSearcher(reader);
    searcher.setQueryCache(null);
  }

  List<ScoreDoc> byWords(Map<String, Double> boosts, int count) {
    BooleanQuery.Builder query = new BooleanQuery.Builder();
    boosts.entrySet().stream()
        .limit(MAX_CLAUSES)
        .forEach(
            stem ->
                query.add(
                    new BoostQuery(
                        new TermQuery(new Term(WORDS, stem.getKey())),
                        stem.getValue().floatValue()),
                    Occur.SHOULD));
    return top(query.build(), count);
  }

  int size() {
    return reader.numDocs();
  }

  /** How many passages have the stem. */
  int count(String stem) {
    return counts.getOrDefault(stem, 0);
  }

  /** Whether any passage has these stems in a row. */
  boolean has(Stems phrase) {
    List<String> words = phrase.stems();
    return counts.keySet().containsAll(words)
        && (words.size() == 1
            || !top(new ConstantScoreQuery(new PhraseQuery(WORDS, words.toArray(String[]::new))), 1)
                .isEmpty());
  }

  Set<String> startingWith(String prefix) {
    return stems.subSet(prefix, prefix + Character.MAX_VALUE);
  }

  /** The stems that have the same first letter and are one slip of the keys away. */
  List<String> spelledLike(String stem) {
    List<String> near = new ArrayList<>();
    try {
      Terms terms = MultiTerms.getTerms(reader, WORDS);
      if (terms != null) {
        var found = new FuzzyTermsEnum(terms, new Term(WORDS, stem), 1, 1, true);
        for (BytesRef term = found.next(); term != null; term = found.next()) {
          near.add(term.utf8ToString());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return near;
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<ScoreDoc> top(Query query, int count) {
    try {
      return List.of(searcher.search(query, count).scoreDocs);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Field> fields(Entry entry) {
    String words =
        String.join(" ", entry.text().stems()) + " " + String.join(" ", entry.context().stems());
    return List.of(new TextField(WORDS, words, Field.Store.NO));
  }

  private static IndexWriterConfig settings() {
    return new IndexWriterConfig(new WhitespaceAnalyzer())
        .setMergePolicy(NoMergePolicy.INSTANCE)
        .setRAMBufferSizeMB(BUFFER_MB)
        .setUseCompoundFile(false);
  }
}
