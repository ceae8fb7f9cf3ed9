package io.ontostream.core.answering.search;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import io.ontostream.core.text.Stems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** A Lucene index in memory, with BM25 over the passages' stems. */
final class PassageSearch implements AutoCloseable {
  private static final String WORDS = "words";
  private static final String MANUAL = "manual";

  private static final int MAX_CLAUSES = 200;
  private static final int BUFFER_MB = 1024;

  private final Map<String, Integer> counts = new HashMap<>();
  private final ImmutableSortedSet<String> stems;
  private final DirectoryReader reader;
  private final IndexSearcher searcher;

  /**
   * One thread adds the entries and nothing is merged, so a document's number is its entry's id.
   */
  PassageSearch(List<Entry> entries, Function<Entry, Set<String>> keys) {
    var directory = new ByteBuffersDirectory();
    try {
      try (var writer = new IndexWriter(directory, settings())) {
        for (Entry entry : entries) {
          Set.copyOf(entry.text().stems()).forEach(stem -> counts.merge(stem, 1, Integer::sum));
          entry.context().stems().forEach(stem -> counts.putIfAbsent(stem, 1));
          if (entry.id() == entry.manual().first()) {
            Stems.of(entry.manual().name()).stems().forEach(stem -> counts.putIfAbsent(stem, 1));
          }
          writer.addDocument(fields(entry, keys.apply(entry)));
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

  /** The ids of the best entries for some stems and identifiers' keys, in any manual for null. */
  List<Integer> byWords(Map<String, Double> boosts, @Nullable Set<Manual> scope, int count) {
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
    if (scope != null) {
      List<BytesRef> paths = scope.stream().map(manual -> new BytesRef(manual.path())).toList();
      query.add(new TermInSetQuery(MANUAL, paths), Occur.FILTER).setMinimumNumberShouldMatch(1);
    }
    return top(query.build(), count).stream().map(found -> found.doc).toList();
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

  private static List<Field> fields(Entry entry, Set<String> keys) {
    String words =
        String.join(" ", Iterables.concat(entry.text().stems(), entry.context().stems(), keys));
    return List.of(
        new TextField(WORDS, words, Field.Store.NO),
        new StringField(MANUAL, entry.manual().path(), Field.Store.NO));
  }

  private static IndexWriterConfig settings() {
    return new IndexWriterConfig(new WhitespaceAnalyzer())
        .setMergePolicy(NoMergePolicy.INSTANCE)
        .setRAMBufferSizeMB(BUFFER_MB)
        .setUseCompoundFile(false);
  }
}
