package io.ontostream.repositories;

import static java.util.stream.Collectors.toMap;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.ontostream.repositories.hosts.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.TransportCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.TransportException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.eclipse.jgit.util.FS;

/** A bare copy of a registered repository. */
final class Clone implements AutoCloseable {
  /** Git will not delete the branch that HEAD names, so the copies are not branches here. */
  private static final String COPIES = "refs/fetched/";

  private static final int TIMEOUT_SECONDS = 120;

  /**
   * What the repository offers.
   *
   * @param commits by the full names of their refs
   * @param head the full name of the ref that is checked out there; "HEAD" where there is none
   */
  record Tips(Map<String, String> commits, String head) {}

  private final Registration registration;
  private final Repository repository;
  private String url;

  Clone(Registration registration, Path folder) throws IOException {
    // Otherwise JGit first spends seconds measuring the file system's clock.
    FS.FileStoreAttributes.setBackground(true);
    boolean isNew = !Files.exists(folder.resolve(Constants.CONFIG));
    Files.createDirectories(folder);
    clearUpAfterAKill(folder, isNew);
    this.registration = registration;
    this.url = registration.url();
    this.repository = new FileRepositoryBuilder().setGitDir(folder.toFile()).setBare().build();
    if (isNew) {
      repository.create(true);
    }
    StoredConfig config = repository.getConfig();
    config.setBoolean("http", null, "followRedirects", false);
    config.setBoolean("gc", null, "autoDetach", false);
    config.save();
  }

  History history() {
    return new History(repository, registration.path());
  }

  /** Fetches every branch, and those of the other refs that the repository has. */
  Tips fetch(Collection<String> otherRefs) throws IOException {
    Git git = Git.wrap(repository);
    try {
      Map<String, Ref> all = list(git);
      Map<String, String> offered =
          all.values().stream()
              .filter(
                  ref ->
                      ref.getName().startsWith(Constants.R_HEADS)
                          || otherRefs.contains(ref.getName()))
              .collect(toMap(Ref::getName, Clone::commit));
      Map<String, String> copies = copies();
      // First, because a branch "a" that has gone stands in the way of a new "a/b".
      for (String name : copies.keySet()) {
        if (!offered.containsKey(name)) {
          RefUpdate gone = repository.updateRef(COPIES + name);
          gone.setForceUpdate(true);
          gone.delete();
        }
      }
      String[] moved =
          offered.keySet().stream()
              .filter(name -> !String.valueOf(copies.get(name)).equals(offered.get(name)))
              .map(name -> "+" + name + ":" + COPIES + name)
              .toArray(String[]::new);
      if (moved.length > 0) {
        connecting(git.fetch()).setRemote(url).setTagOpt(TagOpt.NO_TAGS).setRefSpecs(moved).call();
      }
      Ref head = all.get(Constants.HEAD);
      return new Tips(copies(), head == null ? Constants.HEAD : head.getTarget().getName());
    } catch (GitAPIException e) {
      throw new IOException("The fetch failed: " + e.getMessage(), e);
    }
  }

  /** GitLab redirects an address to the one that ends in ".git", and we follow no redirect. */
  private Map<String, Ref> list(Git git) throws GitAPIException {
    try {
      return connecting(git.lsRemote()).setRemote(url).callAsMap();
    } catch (TransportException e) {
      if (url.endsWith(".git")
          || !url.contains("://")
          || !Objects.toString(e.getMessage()).contains("redirect")) {
        throw e;
      }
      Map<String, Ref> refs = connecting(git.lsRemote()).setRemote(url + ".git").callAsMap();
      url += ".git";
      return refs;
    }
  }

  private <C extends TransportCommand<C, ?>> C connecting(C command) {
    Secret token = registration.token();
    if (token != null) {
      // GitLab wants this name for some kinds of token, and GitHub takes any.
      command.setCredentialsProvider(
          new UsernamePasswordCredentialsProvider("oauth2", token.value()));
    }
    return command.setTimeout(TIMEOUT_SECONDS);
  }

  private Map<String, String> copies() throws IOException {
    return repository.getRefDatabase().getRefsByPrefix(COPIES).stream()
        .collect(toMap(ref -> ref.getName().substring(COPIES.length()), Clone::commit));
  }

  private static String commit(Ref ref) {
    return ObjectId.toString(ref.getObjectId());
  }

  /** The data folder is this process's alone, so any lock in it is a dead one's. */
  private static void clearUpAfterAKill(Path folder, boolean halfMade) throws IOException {
    if (halfMade) {
      MoreFiles.deleteDirectoryContents(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    List<Path> locks;
    try (Stream<Path> files = Files.walk(folder)) {
      locks = files.filter(file -> file.toString().endsWith(".lock")).toList();
    }
    for (Path lock : locks) {
      Files.delete(lock);
    }
  }

  @Override
  public void close() {
    repository.close();
  }
}
