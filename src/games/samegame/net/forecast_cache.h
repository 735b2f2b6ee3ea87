// The net's recent forecasts, by the hash of the board. Retries of one line cross the same ground,
// so a long search meets many boards again. The cache changes only the speed. Threads may share it.
#ifndef HP_GAMES_SAMEGAME_NET_FORECAST_CACHE_H
#define HP_GAMES_SAMEGAME_NET_FORECAST_CACHE_H

#include "base/memory.h"
#include "games/samegame/net/net.h"

typedef struct ForecastCache ForecastCache;

// The size that suits a search of `nodes`; 0 if a cache would not pay.
size_t forecast_cache_bytes(double nodes, size_t most_bytes);
// NULL if memory ran out, or if not one forecast fits. memory_free releases it.
ForecastCache *forecast_cache_new(Memory *memory, size_t bytes);

void forecast_cache_prefetch(const ForecastCache *cache, uint64_t hash);
// It gives all of the forecast but `colour`.
bool forecast_cache_find(ForecastCache *cache, uint64_t hash, Forecast *forecast);
void forecast_cache_store(ForecastCache *cache, uint64_t hash, const Forecast *forecast);

#endif
