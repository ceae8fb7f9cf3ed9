package io.ontostream.topology.runtime;

import java.util.Map;
import org.apache.kafka.streams.state.RocksDBConfigSetter;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.CompressionType;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.WriteBufferManager;

/**
 * One budget of native memory for all the stores of a process. By default each partition of each
 * store may take some 100 MB of its own.
 */
public final class StoreMemory implements RocksDBConfigSetter {
  private static final long BYTES = 256L << 20;
  private static final LRUCache BLOCKS = new LRUCache(BYTES);
  private static final WriteBufferManager WRITES = new WriteBufferManager(BYTES / 2, BLOCKS);

  @Override
  public void setConfig(String store, Options options, Map<String, Object> configs) {
    var table = (BlockBasedTableConfig) options.tableFormatConfig();
    options.setTableFormatConfig(table.setBlockCache(BLOCKS));
    options.setWriteBufferManager(WRITES);
    // Streams compresses nothing by default, and our values repeat the same IRIs all the time.
    options.setCompressionType(CompressionType.LZ4_COMPRESSION);
    // Each of some fifty stores would reserve megabytes of disk for a manifest of a few lines.
    options.setAllowFAllocate(false);
  }

  /** The cache is shared, and lives as long as the process. */
  @Override
  public void close(String store, Options options) {}
}
