// The C++ half of xad.h, which is the header to include.
//
// Every argument reaches the request as a pointer, so that nothing depends on how `...` passes it.
#ifndef XAD_TEMPLATES_H
#define XAD_TEMPLATES_H

#include <memory>
#include <new>
#include <tuple>
#include <type_traits>
#include <utility>

namespace xad {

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

namespace detail {

extern "C" int enzyme_xad_callee;  // As enzyme_const, but worth inlining for, to find its value.
template <class Result> Result __enzyme_autodiff_typed(void *, ...);

template <class T> constexpr bool is_pointer = std::is_pointer_v<std::decay_t<T>>;
template <class T>
using Pointee = std::conditional_t<is_pointer<T>, std::remove_pointer_t<std::decay_t<T>>,
                                   std::remove_reference_t<T>>;

template <class T> void *address(T &value) {
  if constexpr (is_pointer<T>) return (void *)value;
  else return (void *)std::addressof(value);
}

// What the function is given for a T whose `address` this is.
template <class T, class Target> decltype(auto) restore(void *address) {
  if constexpr (is_pointer<T>) return (Target *)address;
  else return *(Target *)address;
}

enum Kind { unwrapped, constant, callee, active, duplicated };

// What a request needs to know of one wrapped argument, and the room for its adjoint.
template <class T> struct Argument {
  static constexpr Kind kind = unwrapped;
};

template <class T> struct Argument<Const<T>> {
  static constexpr Kind kind = std::is_function_v<Pointee<T>> ? callee : constant;
  static decltype(auto) get(void *address) { return restore<T, Pointee<T>>(address); }
  void *shadow(Const<T> &) { return nullptr; }
  std::tuple<> adjoint() { return {}; }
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
  void *shadow(Active<T> &) { return sum; }
  std::tuple<T> adjoint() { return std::tuple<T>(*std::launder((T *)sum)); }
};

template <class T, class Shadow> struct Argument<Duplicated<T, Shadow>> {
  static_assert(is_pointer<T> == is_pointer<Shadow> &&
                    std::is_same_v<std::remove_cv_t<Pointee<T>>, std::remove_cv_t<Pointee<Shadow>>>,
                "xad::Duplicated takes a value and a shadow of the same type");
  static_assert(!std::is_integral_v<std::remove_reference_t<T>>,
                "an integer has no derivative: wrap it in xad::Const");
  static constexpr Kind kind = duplicated;
  // What has a const shadow must not be changed either.
  using Target = std::conditional_t<std::is_const_v<Pointee<Shadow>>, const Pointee<T>, Pointee<T>>;
  static decltype(auto) get(void *address) { return restore<T, Target>(address); }
  void *shadow(Duplicated<T, Shadow> &argument) { return address(argument.shadow); }
  std::tuple<> adjoint() { return {}; }
};

template <class T> constexpr bool can_take_adjoint = true;
template <class T, class Shadow>
constexpr bool can_take_adjoint<Duplicated<T, Shadow>> =
    !std::is_const_v<Pointee<Shadow>> && (is_pointer<Shadow> || std::is_reference_v<Shadow>);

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

// Word 3k of a request is argument k's marker, and the next two are its value and its shadow. A
// flag that changes nothing stands for the shadow of a constant. The compiler folds each choice.
#define XAD_WORD_(n)                                                                              \
  (n % 3 == 1                        ? values[n / 3]                                              \
   : n % 3 == 2 && kinds[n / 3] >= active ? shadows[n / 3]                                        \
   : n % 3 == 2                      ? (void *)&enzyme_runtime_activity                           \
   : kinds[n / 3] == constant        ? (void *)&enzyme_const                                      \
   : kinds[n / 3] == callee          ? (void *)&enzyme_xad_callee                                 \
                                     : (void *)&enzyme_dup)

template <bool KeepsValue, class... All, size_t... Word>
auto reverse(std::index_sequence<Word...>, Argument<All>... rooms, All &...all) {
  using Result = typename Call<All...>::Result;
  static_assert(std::is_floating_point_v<Result> || std::is_void_v<Result>,
                "reverse mode needs a function that returns a float or nothing: write other "
                "results through an xad::Duplicated argument, and seed its shadow");
  constexpr Kind kinds[] = {Argument<All>::kind...};
  void *values[] = {address(all.value)...}, *shadows[] = {rooms.shadow(all)...};
  if constexpr (KeepsValue && !std::is_void_v<Result>) {
    Result value = __enzyme_autodiff_typed<Result>((void *)Call<All...>::returning,
                                                   &enzyme_primal_return, XAD_WORD_(Word)...);
    return std::tuple_cat(std::tuple<Result>(value), rooms.adjoint()...);
  } else {
    __enzyme_autodiff_typed<void>((void *)Call<All...>::returning, XAD_WORD_(Word)...);
    return std::tuple_cat(rooms.adjoint()...);
  }
}

template <class... All, size_t... Word> auto forward(std::index_sequence<Word...>, All &...all) {
  using Result = typename Call<All...>::Result;
  constexpr Kind kinds[] = {Argument<All>::kind...};
  void *values[] = {address(all.value)...}, *shadows[] = {Argument<All>().shadow(all)...};
  if constexpr (std::is_void_v<Result>) {
    __enzyme_fwddiff((void *)Call<All...>::returning, XAD_WORD_(Word)...);
  } else {
    static_assert(!std::is_integral_v<Result>, "the function returns an integer, which has no derivative");
    alignas(Result) unsigned char room[sizeof(Result)], shadow[sizeof(Result)] = {};
    __enzyme_fwddiff((void *)Call<All...>::storing, &enzyme_dup, room, shadow, XAD_WORD_(Word)...);
    Result &value = *std::launder((Result *)room), &tangent = *std::launder((Result *)shadow);
    std::tuple<Result, Result> both(std::move(value), std::move(tangent));
    value.~Result();
    tangent.~Result();
    return both;
  }
}

#undef XAD_WORD_

// A function with no wrapper of its own is constant, and so is all that it captures.
template <class Function>
using Wrapped = std::conditional_t<Argument<std::decay_t<Function>>::kind == unwrapped,
                                   Const<Function>, std::decay_t<Function>>;

template <class Function, class... Arguments> constexpr bool check() {
  constexpr bool are_wrapped = (... && (Argument<Arguments>::kind != unwrapped));
  static_assert(are_wrapped, "wrap each argument in xad::Const, xad::Active or xad::Duplicated");
  if constexpr (are_wrapped) {
    constexpr bool fits = std::is_invocable_v<Passed<Function>, Passed<Arguments>...>;
    static_assert(fits, "the function cannot be called with these arguments; an xad::Active one "
                        "is const, and so is an xad::Duplicated one whose shadow is");
    return fits;
  }
  return false;
}

template <bool KeepsValue, class... All> auto reverse_mode(All &...all) {
  static_assert((... && can_take_adjoint<All>),
                "in reverse mode a shadow is memory to add to, so it cannot be const or a "
                "temporary: for a plain value, use xad::Active");
  if constexpr (check<All...>())
    return reverse<KeepsValue, All...>(std::make_index_sequence<3 * sizeof...(All)>(),
                                       Argument<All>()..., all...);
}

}  // namespace detail

// Reverse mode. Gives a tuple of the adjoints of the Active arguments.
template <class Function, class... Arguments>
auto gradient(Function &&function, Arguments... arguments) {
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  return detail::reverse_mode<false>(wrapped, arguments...);
}

// As `gradient`, with the function's value first in the tuple, if it has one.
template <class Function, class... Arguments>
auto autodiff(Function &&function, Arguments... arguments) {
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  return detail::reverse_mode<true>(wrapped, arguments...);
}

// Forward mode. Gives a tuple of the function's value and its tangent, if it has a value.
template <class Function, class... Arguments>
auto fwddiff(Function &&function, Arguments... arguments) {
  static_assert((... && (detail::Argument<Arguments>::kind != detail::active)),
                "forward mode has no adjoints: use xad::Duplicated(value, tangent)");
  detail::Wrapped<Function> wrapped(std::forward<Function>(function));
  if constexpr (detail::check<decltype(wrapped), Arguments...>())
    return detail::forward(std::make_index_sequence<3 + 3 * sizeof...(Arguments)>(), wrapped,
                           arguments...);
}

}  // namespace xad

#endif
