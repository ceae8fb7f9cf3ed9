package io.ontostream.repositories;

import io.ontostream.repositories.hosts.Host;
import io.ontostream.repositories.hosts.Secret;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A repository to follow. Only whoever starts the server can make one.
 *
 * @param url an HTTP address, or a folder's absolute path
 * @param path the ontology's file or folder in the repository; empty for all of it
 * @param branch the branch that becomes the ref {@code main}; null for the repository's default
 * @param token for fetching
 * @param account null where no statuses or comments are posted
 * @param dashboard the address at which people reach the dashboard, for links
 */
public record Registration(
    String project,
    String url,
    String path,
    @Nullable String branch,
    Duration poll,
    @Nullable Secret token,
    @Nullable Secret webhookSecret,
    Host.@Nullable Account account,
    @Nullable URI dashboard) {}
