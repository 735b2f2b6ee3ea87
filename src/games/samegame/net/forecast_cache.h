// A cache of the net's recent forecasts, by the hash of the board.
//
// Retries of one line pass through many of the same boards, so a long search asks for many
// forecasts twice. The cache changes only the speed. Threads may share it, and a new entry
// overwrites the old.
#ifndef HP_GAMES_SAMEGAME_NET_FORECAST_CACHE_H
#define HP_GAMES_SAMEGAME_NET_FORECAST_CACHE_H

#include "base/memory.h"
#include "games/samegame/bitboard/bit_kernel.h"

enum { FORECAST_CACHE_MAX_BATCH = 16 };

typedef struct ForecastCache ForecastCache;

// Returns the size that suits a search of this many nodes, or 0 if a cache would not pay.
size_t forecast_cache_bytes(double nodes, size_t max_bytes);
// Returns NULL if memory ran out, or if not even one forecast fits. Free it with memory_free().
ForecastCache *forecast_cache_new(Memory *memory, size_t bytes);

// Returns true if the board's forecast is there. The field `rank_of_colour` is not cached, and is
// zero.
bool forecast_cache_find(ForecastCache *cache, uint64_t hash, Forecast *forecast);
void forecast_cache_store(ForecastCache *cache, uint64_t hash, const Forecast *forecast);

// Gives the forecasts of up to FORECAST_CACHE_MAX_BATCH boards, whose hashes are in `hashes`. It
// asks the net only for those that are missing, and stores them. Do not rely on the field
// `rank_of_colour`.
void forecast_cache_evaluate(ForecastCache *cache, const BitKernel *kernel, NetEvaluator *evaluator,
                             const Bitboard *boards, const uint64_t *hashes, size_t count,
                             Forecast *forecasts);

#endif
