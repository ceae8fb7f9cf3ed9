package io.ontostream.repositories;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import io.ontostream.core.ontology.project.TreePaths;
import io.ontostream.core.ontology.yaml.YamlValue;
import io.ontostream.repositories.hosts.Host;
import io.ontostream.repositories.hosts.Secret;
import io.ontostream.schemas.NamingRules;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.RepositoryCache;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;

/** One repository as the operator wrote it. No complaint repeats what may be a pasted secret. */
record RepositoryEntry(
    @Nullable String project,
    @Nullable String url,
    @Nullable String path,
    @Nullable String branch,
    @Nullable Integer poll,
    @Nullable String host,
    @Nullable String api,
    @Nullable String name,
    @Nullable String tokenVariable,
    @Nullable String secretVariable) {
  private static final int LOCAL_POLL_SECONDS = 2;
  private static final int REMOTE_POLL_SECONDS = 60;
  private static final Pattern REMOTE = Pattern.compile("\\w[\\w+.-]*://.*|[^/]+@[^/]+:.*");
  private static final Pattern NAME = Pattern.compile("[\\w.-]+(/[\\w.-]+)*");

  static RepositoryEntry of(YamlValue entry) {
    YamlValue.Fields given =
        entry.fields(
            "setting",
            "project",
            "url",
            "path",
            "branch",
            "poll",
            "host",
            "api",
            "name",
            "token-env",
            "webhook-secret-env");
    return new RepositoryEntry(
        given.get("project").optionalText(),
        given.get("url").optionalText(),
        given.get("path").optionalText(),
        given.get("branch").optionalText(),
        given.get("poll").optionalNumber(),
        given.get("host").optionalText(),
        given.get("api").optionalText(),
        given.get("name").optionalText(),
        given.get("token-env").optionalText(),
        given.get("webhook-secret-env").optionalText());
  }

  Registration registration(Path folder, Map<String, String> environment, @Nullable URI dashboard) {
    if (project == null || url == null || url.isBlank()) {
      throw new IllegalArgumentException("Each repository needs a project and a url.");
    }
    NamingRules.project(project);
    String place = url.replaceFirst("^file://", "");
    URI remote = REMOTE.matcher(place).matches() ? webAddress("url of " + project, place) : null;
    String inside = TreePaths.resolve("", requireNonNullElse(path, ""));
    if (inside == null) {
      throw new IllegalArgumentException("The path of " + project + " must lie in its repository.");
    }
    int seconds =
        requireNonNullElse(poll, remote == null ? LOCAL_POLL_SECONDS : REMOTE_POLL_SECONDS);
    checkArgument(seconds > 0, "The poll of %s is a number of seconds, 1 or more.", project);
    Secret token = secret("token-env", tokenVariable, environment);
    return new Registration(
        project,
        remote == null ? localRepository(folder.resolve(place)) : remote.toString(),
        inside,
        branch,
        Duration.ofSeconds(seconds),
        token,
        secret("webhook-secret-env", secretVariable, environment),
        account(remote, token),
        dashboard);
  }

  static URI webAddress(String setting, String text) {
    String rule = "The %s must be an https:// or http:// address".formatted(setting);
    URI address;
    try {
      address = new URI(CharMatcher.is('/').trimTrailingFrom(text));
    } catch (URISyntaxException quotesTheAddress) {
      throw new IllegalArgumentException(rule + "; SSH is not supported.");
    }
    checkArgument(
        address.getHost() != null && String.valueOf(address.getScheme()).matches("https?"),
        "%s; SSH is not supported.",
        rule);
    checkArgument(
        address.getUserInfo() == null && address.getQuery() == null,
        "%s with no user, password or query. Name a token's variable under token-env.",
        rule);
    return address;
  }

  private static String localRepository(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    checkArgument(
        RepositoryCache.FileKey.resolve(absolute.toFile(), FS.DETECTED) != null,
        "%s is not the top folder of a Git repository.",
        absolute);
    return absolute.toString();
  }

  private @Nullable Secret secret(
      String setting, @Nullable String variable, Map<String, String> environment) {
    if (variable == null) {
      return null;
    }
    String value = environment.getOrDefault(variable, "").strip();
    checkArgument(
        !value.isEmpty() && CharMatcher.inRange(' ', '~').matchesAllOf(value),
        "The %s of %s must name an environment variable that holds one line of ASCII.",
        setting,
        project);
    return new Secret(value);
  }

  private Host.@Nullable Account account(@Nullable URI remote, @Nullable Secret token) {
    String server = remote == null ? "" : remote.getHost().toLowerCase(Locale.ROOT);
    boolean wellKnown = token != null && server.matches("git(hub|lab)\\.com");
    if (host == null && !wellKnown) {
      checkArgument(api == null && name == null, "%s needs a host: github or gitlab.", project);
      return null;
    }
    Host.Kind kind =
        switch (requireNonNullElse(host, server.replace(".com", "")).toLowerCase(Locale.ROOT)) {
          case "github" -> Host.Kind.GITHUB;
          case "gitlab" -> Host.Kind.GITLAB;
          default ->
              throw new IllegalArgumentException(
                  "The host of " + project + " is github or gitlab.");
        };
    if (token == null) {
      throw new IllegalArgumentException(project + " needs a token-env to speak to its host.");
    }
    return new Host.Account(kind, apiAddress(kind, remote), nameOnHost(remote), token);
  }

  private URI apiAddress(Host.Kind kind, @Nullable URI remote) {
    if (api != null) {
      return webAddress("api of " + project, api);
    } else if (remote == null) {
      throw new IllegalArgumentException(project + " is a folder, so its host needs an api.");
    } else if (remote.getHost().equalsIgnoreCase("github.com")) {
      return URI.create("https://api.github.com");
    }
    return remote.resolve(kind == Host.Kind.GITHUB ? "/api/v3" : "/api/v4");
  }

  private String nameOnHost(@Nullable URI remote) {
    String found =
        requireNonNullElse(
            name, remote == null ? "" : remote.getPath().replaceAll("^/|\\.git$", ""));
    checkArgument(
        NAME.matcher(found).matches(), "%s needs its name on the host, as owner/name.", project);
    return found;
  }
}
