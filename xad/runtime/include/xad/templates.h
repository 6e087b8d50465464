// The C++ half of xad.h, which is the header to include. <enzyme/enzyme> is built on it too, so it
// uses nothing of xad.h, and declares nothing outside its namespace.
//
// Every argument reaches the request as a pointer, so that nothing depends on how `...` passes it.
#ifndef XAD_TEMPLATES_H
#define XAD_TEMPLATES_H

#include <array>
#include <cstddef>
#include <memory>
#include <new>
#include <tuple>
#include <type_traits>
#include <utility>

#if defined(__CUDA__) || defined(__HIP__)
#pragma clang force_cuda_host_device begin
#endif

namespace xad {

using std::ptrdiff_t, std::size_t;

// Each wrapper refers to an lvalue, and keeps its own copy of anything else.

// An argument with no derivative.
template <class T> struct Const {
  T value;
  explicit Const(T &&value) : value(std::forward<T>(value)) {}
};
template <class T> Const(T &&) -> Const<T>;

// For reverse mode: a float, or a plain struct of them, whose adjoint is returned.
template <class T> struct Active {
  T value;
  explicit Active(T value) : value(value) {}
};

// An argument and its shadow: a tangent in forward mode, and memory to add to in reverse mode.
template <class T, class Shadow> struct Duplicated {
  T value;
  Shadow shadow;
  Duplicated(T &&value, Shadow &&shadow)
      : value(std::forward<T>(value)), shadow(std::forward<Shadow>(shadow)) {}
};
template <class T, class Shadow> Duplicated(T &&, Shadow &&) -> Duplicated<T, Shadow>;

// For a width N, as a shadow or as an argument of `batch`: one value for each lane.
template <class T, size_t N> struct Lanes {
  std::array<T, N> values;
  template <class... More> explicit Lanes(T first, More... more) : values{first, more...} {}
  T &operator[](size_t lane) { return values[lane]; }
};
template <class T, class... More> Lanes(T, More...) -> Lanes<T, 1 + sizeof...(More)>;

// The same in one buffer. Lane k is `base + k * stride`, or with no stride it is `base[k]`.
template <class T, bool IsRows> struct Buffer {
  T *base;
  ptrdiff_t stride;
  explicit Buffer(T *base, ptrdiff_t stride = 1) : base(base), stride(stride) {}
  decltype(auto) operator[](ptrdiff_t lane) {
    if constexpr (IsRows) return base + lane * stride;
    else return base[lane];
  }
};
template <class T> Buffer(T *) -> Buffer<T, false>;
template <class T> Buffer(T *, ptrdiff_t) -> Buffer<T, true>;

namespace detail {

#if defined(__CUDA__) || defined(__HIP__)
__attribute__((device))
#endif
extern int enzyme_const, enzyme_dup, enzyme_width, enzyme_scalar, enzyme_vector, enzyme_primal_return,
    enzyme_runtime_activity,
    enzyme_xad_callee;  // As enzyme_const, but worth inlining for, to find its value.
template <class Result> Result __enzyme_fwddiff_typed(void *, ...);
template <class Result> Result __enzyme_autodiff_typed(void *, ...);
template <class Result> Result __enzyme_batch_typed(void *, ...);

// What one lane of a shadow is, and whether there are lanes for a width. 0 stands for no width.
template <class T, class = std::decay_t<T>> struct Spread {
  using Lane = T;
  static constexpr bool fits(int width) { return width <= 1; }
  static auto &at(T &value, int) { return value; }
};
template <class T, class U, size_t N> struct Spread<T, Lanes<U, N>> {
  using Lane = std::conditional_t<std::is_reference_v<T>, U &, U>;
  static constexpr bool fits(int width) { return width == N; }
  static U &at(T &lanes, int lane) { return lanes[lane]; }
};
template <class T, class U, bool IsRows> struct Spread<T, Buffer<U, IsRows>> {
  using Lane = std::conditional_t<IsRows, U *, U &>;
  static constexpr bool fits(int width) { return width > 0; }
  static Lane at(T &buffer, int lane) { return buffer[lane]; }
};
template <class T> using Lane = typename Spread<T>::Lane;

template <class T> constexpr bool is_pointer = std::is_pointer_v<std::decay_t<T>>;
template <class T>
using Pointee = std::conditional_t<is_pointer<T>, std::remove_pointer_t<std::decay_t<T>>,
                                   std::remove_reference_t<T>>;

template <class T> void *address(T &&value) {
  if constexpr (is_pointer<T>) return (void *)value;
  else return (void *)std::addressof(value);
}

// What the function is given for a T whose `address` this is.
template <class T, class Target> decltype(auto) restore(void *address) {
  if constexpr (is_pointer<T>) return (Target *)address;
  else return *(Target *)address;
}

// Moves a result out of the room in which it was made.
template <class Result> Result take(void *room) {
  Result &made = *std::launder((Result *)room), moved(std::move(made));
  made.~Result();
  return moved;
}

// std::optional, std::variant and their like are known by their members, which saves their headers.
template <class T, class = void> constexpr bool is_optional = false;
template <class T>
constexpr bool is_optional<T, std::void_t<decltype(std::declval<T>().has_value(), *std::declval<T>())>> = true;
template <class T, class = void> constexpr bool is_variant = false;
template <class T>
constexpr bool is_variant<T, std::void_t<decltype(std::declval<T>().valueless_by_exception())>> = true;

// The derivative of `value` that a request left in `room`. Its tag is not there, but in the value.
template <class T> T derivative(const T &value, void *room) {
  if constexpr ((is_optional<T> || is_variant<T>) && std::is_copy_constructible_v<T>) {
    T result(value);
    auto replace = [&](auto &held) {
      void *place = (char *)room + ((char *)std::addressof(held) - (char *)std::addressof(result));
      if constexpr (!std::is_integral_v<std::decay_t<decltype(held)>>) held = derivative(held, place);
    };
    if constexpr (is_variant<T>) visit(replace, result);
    else if (result.has_value()) replace(*result);
    return result;
  } else {
    return take<T>(room);
  }
}

enum Kind { unwrapped, constant, callee, active, duplicated, batched };

// What a request needs to know of one wrapped argument, and the room for its adjoint.
template <class T> struct Argument {
  static constexpr Kind kind = unwrapped;
};

template <class T> struct Argument<Const<T>> {
  static constexpr Kind kind = std::is_function_v<Pointee<T>> ? callee : constant;
  static decltype(auto) get(void *address) { return restore<T, Pointee<T>>(address); }
  void *shadow(Const<T> &, int) { return nullptr; }
};

template <class T> struct Argument<Active<T>> {
  static_assert(std::is_floating_point_v<T> || std::is_class_v<T>,
                "xad::Active takes a float or a struct of floats: wrap an integer in xad::Const, "
                "and a pointer in xad::Duplicated");
  static_assert(std::is_trivially_copyable_v<T>,
                "xad::Active takes plain values: wrap a container in xad::Duplicated");
  static constexpr Kind kind = active;
  alignas(T) unsigned char sum[sizeof(T)] = {};
  static const T &get(void *address) { return *(T *)address; }
  void *shadow(Active<T> &, int) { return sum; }
  T adjoint(Active<T> &argument) { return derivative(argument.value, sum); }
};

template <class T, class Shadows> struct Argument<Duplicated<T, Shadows>> {
  using Shadow = Lane<Shadows>;
  static_assert(is_pointer<T> == is_pointer<Shadow> &&
                    std::is_same_v<std::remove_cv_t<Pointee<T>>, std::remove_cv_t<Pointee<Shadow>>>,
                "xad::Duplicated takes a value and a shadow of the same type");
  static_assert(!std::is_integral_v<std::remove_reference_t<T>>,
                "an integer has no derivative: wrap it in xad::Const");
  static constexpr Kind kind = duplicated;
  // What has a const shadow must not be changed either.
  using Target = std::conditional_t<std::is_const_v<Pointee<Shadow>>, const Pointee<T>, Pointee<T>>;
  static decltype(auto) get(void *address) { return restore<T, Target>(address); }
  void *shadow(Duplicated<T, Shadows> &argument, int lane) {
    return address(Spread<Shadows>::at(argument.shadow, lane));
  }
};

template <class T> struct Batched {
  static constexpr Kind kind = batched;
  static decltype(auto) get(void *address) { return restore<Lane<T>, Pointee<Lane<T>>>(address); }
};
template <class T, size_t N> struct Argument<Lanes<T, N>> : Batched<Lanes<T, N>> {};
template <class T, bool IsRows> struct Argument<Buffer<T, IsRows>> : Batched<Buffer<T, IsRows>> {};

template <int Width, class T> constexpr bool has_lanes = true;
template <int Width, class T, class Shadow>
constexpr bool has_lanes<Width, Duplicated<T, Shadow>> = Spread<Shadow>::fits(Width);
template <int Width, class T, size_t N> constexpr bool has_lanes<Width, Lanes<T, N>> = Width == N;

constexpr int count(int width) { return width > 1 ? width : 1; }
template <int Width> using EachLane = std::make_index_sequence<count(Width)>;

// A tuple of what each lane gives: an array, unless there is no width.
template <int Width, class Make, size_t... K> auto collect(Make make, std::index_sequence<K...>) {
  if constexpr (Width == 0) return std::tuple(make(0));
  else return std::tuple<std::array<decltype(make(0)), Width>>({make(K)...});
}

template <int Width, class T> struct Rooms {
  Argument<T> lanes[count(Width)] = {};
  template <size_t... K> auto shadows(T &argument, std::index_sequence<K...>) {
    return std::array<void *, count(Width)>{lanes[K].shadow(argument, K)...};
  }
  auto adjoint(T &argument) {
    if constexpr (Argument<T>::kind != active) return std::tuple<>();
    else return collect<Width>([&](int lane) { return lanes[lane].adjoint(argument); }, EachLane<Width>());
  }
};

template <class T> constexpr bool can_take_adjoint = true;
template <class T, class Shadow>
constexpr bool can_take_adjoint<Duplicated<T, Shadow>> =
    !std::is_const_v<Pointee<Lane<Shadow>>> &&
    (is_pointer<Lane<Shadow>> || std::is_reference_v<Lane<Shadow>>);

template <class> using Address = void *;
template <class T> using Passed = decltype(Argument<T>::get(nullptr));

// The functions that are differentiated. `Function` is a wrapper too.
template <class Function, class... Arguments> struct Call {
  using Result = std::decay_t<std::invoke_result_t<Passed<Function>, Passed<Arguments>...>>;
  static Result returning(void *function, Address<Arguments>... arguments) {
    return Argument<Function>::get(function)(Argument<Arguments>::get(arguments)...);
  }
  static void storing(void *room, void *function, Address<Arguments>... arguments) {
    ::new (room) Result(returning(function, arguments...));
  }
};

// Each argument takes `step` words of a request: its marker, its value and its shadows. A flag that
// changes nothing stands for the shadow of a constant. The compiler folds each choice.
#define XAD_WORD_(n)                                                                          \
  (n % step == 1                               ? values[n / step]                             \
   : n % step > 1 && kinds[n / step] >= active ? shadows[n / step][n % step - 2]              \
   : n % step > 1                              ? (void *)&enzyme_runtime_activity             \
   : kinds[n / step] == constant               ? (void *)&enzyme_const                        \
   : kinds[n / step] == callee                 ? (void *)&enzyme_xad_callee                   \
                                               : (void *)&enzyme_dup)
#define XAD_WORDS_ &enzyme_width, step - 2, XAD_WORD_(Word)...

template <int Width, size_t Count> using Words = std::make_index_sequence<(2 + count(Width)) * Count>;

template <bool KeepsValue, int Width, class... All, size_t... Word>
auto reverse(std::index_sequence<Word...>, Rooms<Width, All>... rooms, All &...all) {
  using Result = typename Call<All...>::Result;
  static_assert(std::is_floating_point_v<Result> || std::is_void_v<Result>,
                "reverse mode needs a function that returns a float or nothing: write other "
                "results through an xad::Duplicated argument, and seed its shadow");
  constexpr int step = 2 + count(Width);
  constexpr Kind kinds[] = {Argument<All>::kind...};
  void *values[] = {address(all.value)...};
  std::array<void *, count(Width)> shadows[] = {rooms.shadows(all, EachLane<Width>())...};
  if constexpr (KeepsValue && !std::is_void_v<Result>) {
    Result value = __enzyme_autodiff_typed<Result>((void *)Call<All...>::returning,
                                                   &enzyme_primal_return, XAD_WORDS_);
    return std::tuple_cat(std::tuple<Result>(value), rooms.adjoint(all)...);
  } else {
    __enzyme_autodiff_typed<void>((void *)Call<All...>::returning, XAD_WORDS_);
    return std::tuple_cat(rooms.adjoint(all)...);
  }
}

template <int Width, class... All, size_t... Word, size_t... K>
auto forward(std::index_sequence<Word...>, std::index_sequence<K...> lanes, All &...all) {
  using Result = typename Call<All...>::Result;
  constexpr int step = 2 + count(Width);
  constexpr Kind kinds[] = {Argument<All>::kind...};
  void *values[] = {address(all.value)...};
  std::array<void *, count(Width)> shadows[] = {Rooms<Width, All>().shadows(all, lanes)...};
  if constexpr (std::is_void_v<Result>) {
    __enzyme_fwddiff_typed<void>((void *)Call<All...>::returning, XAD_WORDS_);
  } else {
    static_assert(!std::is_integral_v<Result>, "the function returns an integer, which has no derivative");
    alignas(Result) unsigned char room[sizeof(Result)], shadow[count(Width)][sizeof(Result)] = {};
    __enzyme_fwddiff_typed<void>((void *)Call<All...>::storing, &enzyme_dup, room, shadow[K]..., XAD_WORDS_);
    std::tuple<Result> value(take<Result>(room));
    auto tangent = [&](int lane) { return derivative(std::get<0>(value), shadow[lane]); };
    auto tangents = collect<Width>(tangent, lanes);
    return std::tuple_cat(std::move(value), std::move(tangents));
  }
}

#undef XAD_WORDS_
#undef XAD_WORD_

template <class T, size_t... K> auto lanes_of(T &argument, std::index_sequence<K...>) {
  using Addresses = std::array<void *, sizeof...(K)>;
  if constexpr (Argument<T>::kind == batched) return Addresses{address(argument[K])...};
  else return Addresses{address(argument.value)};
}

// In a batch, an argument's words are its marker and its lanes.
#define XAD_WORD_(n)                                                                          \
  (n % step && (n % step == 1 || kinds[n / step] == batched) ? values[n / step][n % step - 1] \
   : n % step                   ? (void *)&enzyme_runtime_activity                            \
   : kinds[n / step] == batched ? (void *)&enzyme_vector                                      \
   : kinds[n / step] == callee  ? (void *)&enzyme_xad_callee                                  \
                                : (void *)&enzyme_scalar)

template <int Width, class... All, size_t... Word, size_t... K>
auto batch(std::index_sequence<Word...>, std::index_sequence<K...> lanes, All &...all) {
  using Result = typename Call<All...>::Result;
  constexpr int step = 1 + Width;
  constexpr Kind kinds[] = {Argument<All>::kind...};
  std::array<void *, Width> values[] = {lanes_of(all, lanes)...};
  if constexpr (std::is_void_v<Result>) {
    __enzyme_batch_typed<void>((void *)Call<All...>::returning, &enzyme_width, Width, XAD_WORD_(Word)...);
  } else if constexpr (std::is_floating_point_v<Result>) {
    return __enzyme_batch_typed<std::array<Result, Width>>((void *)Call<All...>::returning,
                                                           &enzyme_width, Width, XAD_WORD_(Word)...);
  } else {
    alignas(Result) unsigned char rooms[Width][sizeof(Result)];
    __enzyme_batch_typed<void>((void *)Call<All...>::storing, &enzyme_width, Width, rooms[K]..., XAD_WORD_(Word)...);
    return std::array<Result, Width>{take<Result>(rooms[K])...};
  }
}

#undef XAD_WORD_

// A function with no wrapper of its own is constant, and so is all that it captures.
template <class Function>
using Wrapped = std::conditional_t<Argument<std::decay_t<Function>>::kind == unwrapped,
                                   Const<Function>, std::decay_t<Function>>;

template <int Width, class Function, class... Arguments> constexpr bool check() {
  constexpr bool are_wide = (has_lanes<Width, Function> && ... && has_lanes<Width, Arguments>);
  static_assert(are_wide, "at width N, give N values in xad::Lanes, or an xad::Buffer; with no "
                          "width, give neither");
  constexpr bool are_wrapped = (... && (Argument<Arguments>::kind != unwrapped));
  static_assert(are_wrapped, "wrap each argument in xad::Const, xad::Active or xad::Duplicated");
  if constexpr (are_wrapped) {
    constexpr bool fits = std::is_invocable_v<Passed<Function>, Passed<Arguments>...>;
    static_assert(fits, "the function cannot be called with these arguments; an xad::Active one "
                        "is const, and so is an xad::Duplicated one whose shadow is");
    return fits && are_wide;
  }
  return false;
}

template <bool KeepsValue, int Width, class... All> auto reverse_mode(All &...all) {
  static_assert((... && can_take_adjoint<All>),
                "in reverse mode a shadow is memory to add to, so it cannot be const or a "
                "temporary: for a plain value, use xad::Active");
  if constexpr (check<Width, All...>())
    return reverse<KeepsValue, Width, All...>(Words<Width, sizeof...(All)>(), Rooms<Width, All>()...,
                                              all...);
}

template <int Width, class... All> auto forward_mode(All &...all) {
  static_assert((... && (Argument<All>::kind != active)),
                "forward mode has no adjoints: use xad::Duplicated(value, tangent)");
  if constexpr (check<Width, All...>())
    return forward<Width>(Words<Width, sizeof...(All)>(), EachLane<Width>(), all...);
}

// The width that was asked for, or 0 if none was.
template <int... Given> constexpr int width() {
  static_assert(sizeof...(Given) <= 1 && (... && (Given > 0)), "a width is one positive number");
  return (0 + ... + Given);
}

}  // namespace detail

// Each takes an optional width, as in gradient<4>(...), and then gives derivatives as arrays.

// Reverse mode. Gives a tuple of the adjoints of the Active arguments.
template <int... Width, class Function, class... Arguments>
auto gradient(Function &&function, Arguments... arguments) {
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  return detail::reverse_mode<false, detail::width<Width...>()>(wrapped, arguments...);
}

// As `gradient`, with the function's value first in the tuple, if it has one.
template <int... Width, class Function, class... Arguments>
auto autodiff(Function &&function, Arguments... arguments) {
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  return detail::reverse_mode<true, detail::width<Width...>()>(wrapped, arguments...);
}

// Forward mode. Gives a tuple of the function's value and its tangent, if it has a value.
template <int... Width, class Function, class... Arguments>
auto fwddiff(Function &&function, Arguments... arguments) {
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  return detail::forward_mode<detail::width<Width...>()>(wrapped, arguments...);
}

// The function on Width inputs. Gives an array of its values, if it has a value.
template <int Width, class Function, class... Arguments>
auto batch(Function &&function, Arguments... arguments) {
  using namespace detail;
  static_assert((... && (Argument<Arguments>::kind != active && Argument<Arguments>::kind != duplicated)),
                "wrap each argument of a batch in xad::Const, xad::Lanes or xad::Buffer");
  Wrapped<Function> wrapped(std::forward<Function>(function));
  if constexpr (check<width<Width>(), decltype(wrapped), Arguments...>())
    return detail::batch<Width>(std::make_index_sequence<(1 + Width) * (1 + sizeof...(Arguments))>(),
                                EachLane<Width>(), wrapped, arguments...);
}

}  // namespace xad

#if defined(__CUDA__) || defined(__HIP__)
#pragma clang force_cuda_host_device end
#endif

#endif
