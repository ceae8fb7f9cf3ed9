package io.ontostream.core.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.ontostream.core.finding.Page;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Report;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The wrong or the right example of a page. Examples leave out their prefixes. */
public record PageExample(SortedMap<String, String> files, @Nullable String intention) {
  private static final Pattern BLOCK =
      Pattern.compile("```(\\w+) ?(\\S*)\\n(.*?)```", Pattern.DOTALL);
  private static final Map<String, String> HEADERS =
      Map.of(
          "manchester", "Prefix: : <http://plant.example/o#>\nOntology: <http://plant.example/o>\n",
          "turtle", "@prefix : <http://plant.example/o#> .\n");

  public static PageExample wrong(Page page) {
    return part(page, 1);
  }

  public static PageExample right(Page page) {
    return part(page, 2);
  }

  /** What a review of the files comes to. */
  public Report checked() {
    var bytes = new TreeMap<>(Maps.transformValues(files, text -> text.getBytes(UTF_8)));
    byte[] earlier = bytes.remove("before");
    ProjectFiles before =
        earlier == null ? null : ProjectFiles.ofText("plant.owl", new String(earlier, UTF_8));
    return Checker.check(new ProjectFiles(bytes, List.of()), before, step -> {});
  }

  private static PageExample part(Page page, int index) {
    String example =
        Splitter.onPattern("## (Wrong|Right)\n").splitToList(page.markdown()).get(index);
    SortedMap<String, String> files = new TreeMap<>();
    for (Matcher block = BLOCK.matcher(example); block.find(); ) {
      files.put(
          block.group(2).isEmpty() ? "plant.owl" : block.group(2),
          HEADERS.getOrDefault(block.group(1), "") + block.group(3));
    }
    String intention = files.remove("intention");
    return new PageExample(files, intention == null ? null : intention.strip());
  }
}
