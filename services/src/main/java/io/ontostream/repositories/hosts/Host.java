package io.ontostream.repositories.hosts;

import java.io.IOException;
import java.net.URI;
import java.util.List;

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

  List<PullRequest> openPullRequests() throws IOException, InterruptedException;

  void post(CommitStatus status) throws IOException, InterruptedException;

  /** The comments that the token's own user wrote, oldest first. */
  List<Comment> ownComments(int pullRequest) throws IOException, InterruptedException;

  void addComment(int pullRequest, String text) throws IOException, InterruptedException;

  void replaceComment(int pullRequest, Comment comment) throws IOException, InterruptedException;
}
