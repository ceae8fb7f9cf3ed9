package io.ontostream.worker;

import static io.ontostream.core.generation.Requests.remainingMillis;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Strings;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Prompt;
import io.ontostream.worker.CallFailure.UnusableReply;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries jobs out on one model. This is the only layer that retries. */
final class ModelServer {
  private static final Logger LOG = LoggerFactory.getLogger(ModelServer.class);
  private static final long FIRST_PAUSE_MILLIS = 250;
  private static final long LONGEST_PAUSE_MILLIS = 15_000;
  private static final int MAX_REPLY_LENGTH = 32_000;

  /** Thinking counts against the limit on a reply. */
  private static final int TOKENS_TO_THINK = 12_000;

  /** A job that fails this often while others succeed is at fault itself. */
  private static final int STRIKES = 3;

  private final Endpoint endpoint;
  private final ChatClient client;
  private final Duration timeout;
  private final ExecutorService calls;
  private final MeterRegistry meters;
  private final AtomicLong successes = new AtomicLong();
  private final AtomicBoolean thinks = new AtomicBoolean();
  private final AtomicBoolean failing = new AtomicBoolean();

  ModelServer(
      Endpoint endpoint,
      ChatClient client,
      Duration timeout,
      ExecutorService calls,
      MeterRegistry meters) {
    this.endpoint = endpoint;
    this.client = client;
    this.timeout = timeout;
    this.calls = calls;
    this.meters = meters;
  }

  String model() {
    return endpoint.model();
  }

  GenerationResult run(GenerationRequest request, int maxAttempts) throws InterruptedException {
    long pause = FIRST_PAUSE_MILLIS;
    long patience = timeout.toMillis();
    int strikes = 0;
    long successesSeen = successes.get();
    CallFailure failure =
        new CallFailure("the job's deadline passed before its turn", CallFailure.Kind.LASTING);
    for (int attempt = 1; remainingMillis(request) > 0; attempt++) {
      try {
        String text = call(request.getPrompt(), Math.min(patience, remainingMillis(request)));
        successes.incrementAndGet();
        failing.set(false);
        return new GenerationResult(request.getId(), model(), text, null, request.getDeadline());
      } catch (TimeoutException e) {
        failure = CallFailure.TIMEOUT;
        // A server that is merely slow would otherwise never finish a job.
        patience *= 2;
      } catch (ExecutionException e) {
        failure = CallFailure.of(e);
      }
      report(request.getPrompt(), failure);
      strikes +=
          successes.get() > successesSeen && failure.kind() == CallFailure.Kind.DOUBTFUL ? 1 : 0;
      successesSeen = successes.get();
      if (failure.kind() == CallFailure.Kind.LASTING
          || attempt >= maxAttempts
          || strikes >= STRIKES) {
        break;
      }
      // At random, so that jobs which failed together do not return together.
      Thread.sleep(
          Math.max(
              0,
              Math.min(
                  remainingMillis(request),
                  ThreadLocalRandom.current().nextLong(pause / 2, pause + 1))));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS);
    }
    return new GenerationResult(
        request.getId(), model(), "", failure.cause(), request.getDeadline());
  }

  private String call(Prompt prompt, long millis)
      throws ExecutionException, InterruptedException, TimeoutException {
    Future<String> reply = calls.submit(() -> chat(prompt));
    try {
      return reply.get(millis, TimeUnit.MILLISECONDS);
    } finally {
      reply.cancel(true);
    }
  }

  /** A server refuses a limit that is past its context, so only a model that needs room gets it. */
  private String chat(Prompt prompt) throws JsonProcessingException {
    int roomy = prompt.getMaxTokens() + TOKENS_TO_THINK;
    int limit = thinks.get() ? roomy : prompt.getMaxTokens();
    ChatResponse response = counted(prompt, limit);
    if (response.finishReason() == FinishReason.LENGTH && limit < roomy) {
      response = counted(prompt, roomy);
      thinks.compareAndSet(false, response.finishReason() != FinishReason.LENGTH);
    }
    String text = Strings.nullToEmpty(response.aiMessage().text());
    if (response.finishReason() == FinishReason.LENGTH) {
      throw new UnusableReply(
          "its reply was cut short at " + roomy + " tokens (finish_reason=length)");
    } else if (text.isBlank()) {
      throw new UnusableReply("its reply was empty");
    } else if (text.length() > MAX_REPLY_LENGTH || client.leaksKey(text)) {
      throw new UnusableReply("its reply was too long, or held the key");
    }
    return text;
  }

  private ChatResponse counted(Prompt prompt, int maxTokens) throws JsonProcessingException {
    long start = System.nanoTime();
    ChatResponse response = client.chat(prompt, maxTokens);
    meters
        .timer("ontostream.model.calls", tags(prompt))
        .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
    TokenUsage usage = requireNonNullElse(response.tokenUsage(), new TokenUsage());
    countTokens(prompt, "input", usage.inputTokenCount());
    countTokens(prompt, "output", usage.outputTokenCount());
    return response;
  }

  private void countTokens(Prompt prompt, String direction, @Nullable Integer count) {
    meters
        .counter("ontostream.model.tokens", tags(prompt).and("direction", direction))
        .increment(Math.max(0, requireNonNullElse(count, 0)));
  }

  /** One line for a whole outage. */
  private void report(Prompt prompt, CallFailure failure) {
    meters.counter("ontostream.model.failures", tags(prompt)).increment();
    if (!failing.getAndSet(true)) {
      String said = failure.serverSaid();
      LOG.warn(
          "A call to the model {} at {} failed: {}.{}",
          model(),
          endpoint.url(),
          failure.cause(),
          said.isEmpty() || client.leaksKey(said) ? "" : " It said: " + said);
    }
  }

  private Tags tags(Prompt prompt) {
    return Tags.of("task", ModelSettings.name(prompt.getTask()), "model", model());
  }
}
