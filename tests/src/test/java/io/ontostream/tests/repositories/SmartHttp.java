package io.ontostream.tests.repositories;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.transport.PacketLineOut;
import org.eclipse.jgit.transport.RefAdvertiser.PacketLineOutRefAdvertiser;
import org.eclipse.jgit.transport.UploadPack;

/** Serves a private repository as the hosts do: Git's protocol over HTTP, behind the token. */
record SmartHttp(Path bare) {
  static final String PATH = "/acme/plant.git";

  void addTo(RoutesConfig routes) {
    routes.get(PATH + "/info/refs", http -> serve(http, true));
    routes.post(PATH + "/git-upload-pack", http -> serve(http, false));
    routes.get(
        "/acme/plant/info/refs",
        http ->
            http.redirect(PATH + "/info/refs?" + http.queryString(), HttpStatus.MOVED_PERMANENTLY));
    routes.get(
        "/moved.git/info/refs", http -> http.redirect(PATH + "/info/refs?" + http.queryString()));
  }

  private void serve(Context http, boolean advertising) throws IOException {
    var credentials = http.basicAuthCredentials();
    if (credentials == null || !credentials.getPassword().equals(MockHost.TOKEN)) {
      http.header("WWW-Authenticate", "Basic realm=\"Git\"");
      throw new UnauthorizedResponse();
    }
    http.contentType("application/x-git-upload-pack-" + (advertising ? "advertisement" : "result"));
    try (Git git = Git.open(bare.toFile());
        var upload = new UploadPack(git.getRepository())) {
      upload.setBiDirectionalPipe(false);
      upload.setExtraParameters(List.of(String.valueOf(http.header("Git-Protocol"))));
      if (advertising) {
        var lines = new PacketLineOut(http.res().getOutputStream());
        upload.sendAdvertisedRefs(new PacketLineOutRefAdvertiser(lines), "git-upload-pack");
      } else {
        boolean zipped = "gzip".equals(http.header("Content-Encoding"));
        InputStream body = http.bodyInputStream();
        upload.upload(
            zipped ? new GZIPInputStream(body) : body, http.res().getOutputStream(), null);
      }
    }
  }
}
