package io.ontostream.repositories;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ontostream.embedded.DataFolder;
import io.ontostream.repositories.hosts.CommitStatus;
import io.ontostream.repositories.hosts.PullRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What has been done for a repository, and what is still owed. Work is saved here before it is done
 * and struck out afterwards, so a kill can only cause a repeat, and each repeat is harmless.
 */
@JsonAutoDetect(fieldVisibility = Visibility.NON_PRIVATE)
final class Journal {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The last publication planned on each ref. */
  final Map<String, Publication> heads = new TreeMap<>();

  /** Those that Kafka has not acknowledged, in order. */
  final List<Publication> unsent = new ArrayList<>();

  /** The commits that it has, and whose reviews have not closed, in order. */
  final List<Publication> unreviewed = new ArrayList<>();

  /** The statuses that the host has not taken, by commit. */
  final Map<String, CommitStatus> unposted = new LinkedHashMap<>();

  /** Which review each open pull request's comment shows. */
  final Map<Integer, String> commented = new TreeMap<>();

  /** Which pipeline of each open request has been owed the status. */
  final Map<Integer, Long> joined = new TreeMap<>();

  /** As the host last listed them: an outage of its API closes none. */
  List<PullRequest> pullRequests = List.of();

  @Nullable String mainBranch;

  private final Path file;
  private String saved = "";

  private Journal(Path file) {
    this.file = file;
  }

  static Journal open(Path file) throws IOException {
    var journal = new Journal(file);
    return Files.exists(file) ? JSON.readerForUpdating(journal).readValue(file.toFile()) : journal;
  }

  void save() throws IOException {
    String text = JSON.writerWithDefaultPrettyPrinter().writeValueAsString(this);
    if (!text.equals(saved)) {
      DataFolder.replace(file, text);
      saved = text;
    }
  }
}
