package io.ontostream.repositories.hosts;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One repository on a Git host. */
public interface Host {
  enum Kind {
    GITHUB,
    GITLAB
  }

  /**
   * Where the repository is, and who speaks for Ontostream there.
   *
   * @param name the repository's path on the host, such as {@code owner/ontology}
   */
  record Account(Kind kind, URI api, String name, Secret token) {
    public Host connect() {
      return kind == Kind.GITHUB ? new GitHub(this) : new GitLab(this);
    }
  }

  record Comment(long id, String text) {}

  /** How much longer the host has asked not to be called. Until then every call fails at once. */
  Duration pause();

  List<PullRequest> openPullRequests() throws IOException, InterruptedException;

  /** The request is the open one, if any, that the status's branch belongs to. */
  void post(CommitStatus status, @Nullable PullRequest request)
      throws IOException, InterruptedException;

  /** The comments that the token's own user wrote, oldest first. */
  List<Comment> ownComments(int pullRequest) throws IOException, InterruptedException;

  void addComment(int pullRequest, String text) throws IOException, InterruptedException;

  void replaceComment(int pullRequest, Comment comment) throws IOException, InterruptedException;
}
