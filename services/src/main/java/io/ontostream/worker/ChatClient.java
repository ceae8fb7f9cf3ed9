package io.ontostream.worker;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.http.client.jdk.JdkHttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.request.DefaultChatRequestParameters;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiChatRequestParameters;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Prompt;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call to one model, with no retry. */
final class ChatClient {
  /** The caller keeps the time, because the JDK's timeout ends when the headers have come. */
  private static final Duration NO_TIMEOUT = Duration.ofDays(1);

  /** Anthropic refuses a schema that has these. The gate checks the reply in any case. */
  private static final List<String> BOUNDS = List.of("maxLength", "maxItems", "minimum", "maximum");

  private final Endpoint endpoint;
  private final @Nullable String key;
  private final ChatModel model;

  /** OpenAI's reasoning models want the limit under another name, which other servers refuse. */
  private volatile boolean limitsCompletionTokens;

  ChatClient(Endpoint endpoint, Map<String, String> environment) {
    this.endpoint = endpoint;
    this.key = key(endpoint, environment);
    // Local servers do not all take the upgrade to HTTP/2 that the JDK offers by default.
    JdkHttpClientBuilder http =
        new JdkHttpClientBuilder()
            .httpClientBuilder(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1));
    this.model =
        switch (endpoint.api()) {
          case OPENAI ->
              OpenAiChatModel.builder()
                  .httpClientBuilder(http)
                  .baseUrl(endpoint.url())
                  .apiKey(key)
                  .modelName(endpoint.name())
                  .strictJsonSchema(true)
                  .timeout(NO_TIMEOUT)
                  .customParameters(
                      endpoint.adapter() == null
                          ? Map.of()
                          : Map.of("lora", List.of(Map.of("id", endpoint.adapter(), "scale", 1))))
                  .maxRetries(0)
                  .build();
          case ANTHROPIC ->
              AnthropicChatModel.builder()
                  .timeout(NO_TIMEOUT)
                  .httpClientBuilder(http)
                  .baseUrl(endpoint.url())
                  .apiKey(key)
                  .modelName(endpoint.name())
                  .maxRetries(0)
                  .build();
        };
  }

  ChatResponse chat(Prompt prompt, int maxTokens) throws JsonProcessingException {
    boolean renamed = limitsCompletionTokens;
    try {
      return model.chat(request(prompt, maxTokens, renamed));
    } catch (RuntimeException refusal) {
      if (renamed || !CallFailure.of(refusal).serverSaid().contains("max_completion_tokens")) {
        throw refusal;
      }
      ChatResponse response = model.chat(request(prompt, maxTokens, true));
      limitsCompletionTokens = true;
      return response;
    }
  }

  private ChatRequest request(Prompt prompt, int maxTokens, boolean renamed)
      throws JsonProcessingException {
    JsonSchema schema =
        JsonSchema.builder()
            .name(ModelSettings.name(prompt.getTask()))
            .rootElement(JsonRawSchema.from(accepted(prompt.getReplySchema())))
            .build();
    DefaultChatRequestParameters.Builder<?> parameters =
        renamed
            ? OpenAiChatRequestParameters.builder().maxCompletionTokens(maxTokens)
            : ChatRequestParameters.builder().maxOutputTokens(maxTokens);
    return ChatRequest.builder()
        .messages(SystemMessage.from(prompt.getSystem()), UserMessage.from(prompt.getUser()))
        .parameters(
            parameters
                .responseFormat(
                    ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(schema)
                        .build())
                .temperature(endpoint.temperature())
                .build())
        .build();
  }

  /** Whether a server has echoed the key, so that its words must go no further. */
  boolean leaksKey(String text) {
    return key != null && text.contains(key);
  }

  private String accepted(String schema) throws JsonProcessingException {
    if (endpoint.api() != Endpoint.Api.ANTHROPIC) {
      return schema;
    }
    JsonNode tree = new ObjectMapper().readTree(schema);
    removeBounds(tree);
    return tree.toString();
  }

  private static void removeBounds(JsonNode node) {
    if (node instanceof ObjectNode object) {
      object.remove(BOUNDS).forEach(ChatClient::removeBounds);
    }
  }

  private static @Nullable String key(Endpoint endpoint, Map<String, String> environment) {
    if (endpoint.keyVariable() == null) {
      return null;
    }
    String key = environment.getOrDefault(endpoint.keyVariable(), "").strip();
    if (key.isEmpty()) {
      throw new UnusableInputException(
          Code.INVALID_SETTINGS,
          "The model %s needs its key in the environment variable %s."
              .formatted(endpoint.name(), endpoint.keyVariable()),
          null,
          null);
    }
    return key;
  }
}
