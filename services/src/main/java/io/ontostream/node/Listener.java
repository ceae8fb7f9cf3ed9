package io.ontostream.node;

import com.google.common.net.InetAddresses;
import io.ontostream.embedded.Ports;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.RateLimit;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.gateway.http.Routes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a process serves HTTP, and to whom. */
public record Listener(InetAddress host, int port, @Nullable Tokens tokens, int requestsASecond) {
  public static final int USUAL_RATE = 2000;

  /** On any free port of loopback, with no tokens. */
  public static Listener local() throws IOException {
    InetAddress host = InetAddress.getLoopbackAddress();
    return new Listener(host, Ports.claim(host, 0, "--port"), null, USUAL_RATE);
  }

  /** The address at which this machine reaches it. */
  public URI address() {
    String name = host.isAnyLocalAddress() ? Ports.LOOPBACK : InetAddresses.toUriString(host);
    return URI.create("http://" + name + ":" + port);
  }

  List<Routes> guards() {
    return List.of(new RateLimit(requestsASecond), new Access(tokens, host.isLoopbackAddress()));
  }
}
