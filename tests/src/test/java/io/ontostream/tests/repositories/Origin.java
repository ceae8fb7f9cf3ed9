package io.ontostream.tests.repositories;

import io.ontostream.tests.harness.Plant;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.util.FS;

/** A bare repository, and a maintainer's working copy that pushes to it. */
public final class Origin implements AutoCloseable {
  static final String FILE = "src/plant.ofn";

  public final Path bare;
  final Path work;
  private final Git git;

  public Origin(Path folder, String defaultBranch) throws Exception {
    FS.FileStoreAttributes.setBackground(true);
    bare = folder.resolve("origin.git");
    work = folder.resolve("work");
    Git.init()
        .setBare(true)
        .setInitialBranch(defaultBranch)
        .setDirectory(bare.toFile())
        .call()
        .close();
    git = Git.init().setInitialBranch(defaultBranch).setDirectory(work.toFile()).call();
  }

  /** The sound plant with further axioms. */
  public static String plant(String axioms) {
    return Plant.with(Plant.SOUND, axioms);
  }

  public String commit(String message, String ontology) throws Exception {
    return commit(message, FILE, ontology);
  }

  String commit(String message, String file, String text) throws Exception {
    Files.createDirectories(work.resolve(file).getParent());
    Files.writeString(work.resolve(file), text);
    git.add().addFilepattern(file).call();
    return git.commit()
        .setMessage(message)
        .setAuthor("Maintainer", "maintainer@plant.example")
        .setSign(false)
        .call()
        .name();
  }

  /** Makes the next commit a child of this one. */
  Origin at(String commit) throws Exception {
    git.checkout().setName(commit).call();
    return this;
  }

  Origin onBranch(String branch) throws Exception {
    git.checkout().setName(branch).setCreateBranch(true).call();
    return this;
  }

  /** Pushes by force, to a branch or to a ref's full name. */
  public String push(String commit, String ref) throws Exception {
    git.push().setRemote(bare.toString()).add("+" + commit + ":" + full(ref)).call();
    return commit;
  }

  void delete(String branch) throws Exception {
    git.push().setRemote(bare.toString()).add(":" + full(branch)).call();
  }

  private static String full(String ref) {
    return ref.startsWith("refs/") ? ref : "refs/heads/" + ref;
  }

  @Override
  public void close() {
    git.close();
  }
}
