package io.ontostream.topology.runtime;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Several services as one, which closes them in the opposite order of their start. */
public final class Services implements Service {
  private final List<Service> parts = new CopyOnWriteArrayList<>();

  public <S extends Service> S add(S service) {
    parts.add(service);
    return service;
  }

  @Override
  public boolean isReady() {
    return parts.stream().allMatch(Service::isReady);
  }

  @Override
  public String whyNotReady() {
    return parts.stream()
        .filter(part -> !part.isReady())
        .findFirst()
        .map(Service::whyNotReady)
        .orElseGet(Service.super::whyNotReady);
  }

  @Override
  public boolean isAlive() {
    return parts.stream().allMatch(Service::isAlive);
  }

  @Override
  public String whyStopped() {
    return parts.stream()
        .filter(part -> !part.isAlive())
        .findFirst()
        .map(Service::whyStopped)
        .orElseGet(Service.super::whyStopped);
  }

  @Override
  public void close() {
    Lists.reverse(List.copyOf(parts)).forEach(Service::close);
    parts.clear();
  }
}
