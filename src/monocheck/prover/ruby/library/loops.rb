# Library methods that are loops over others, in Ruby, which the machine runs as it does an encoder.
# A call must name its receiver. A method needs a block if it has one and never asks `block_given?`.
module Enumerable
  def flat_map = self.map { |*all| [yield(*all)].flatten(1) }.flatten(1)
  def filter_map(&block) = self.map(&block).select { _1 }.compact
  def each_with_object(memo) = (self.each { |*all| yield(all.size > 1 ? all : all[0], memo) }; memo)
  def reverse_each = (self.to_a.reverse.each { yield _1 }; self)
  def any? = (self.each { |*all| return true if block_given? ? yield(*all) : all.size > 1 || all[0] }; false)
  def all? = !self.any? { |*all| !(block_given? ? yield(*all) : all.size > 1 || all[0]) }
  def none?(&block) = !(block_given? ? self.any?(&block) : self.any?)
  def find = (self.each_with_index { |item, _| return item if yield item }; nil)
  alias detect find
  def find_index = (at = -1; self.any? { |*all| at += 1; yield(*all) } ? at : nil)
  def first(*count) = count.empty? ? self.take(1)[0] : self.take(*count)
  def minmax = (all = self.to_a; [all.min, all.max])
  def tally = self.inject({}) { |counts, item| counts[item] = counts.fetch(item, 0) + 1; counts }

  def take(count)
    taken, count = [].take(count), count.to_i
    self.each_with_index { |item, at| taken << item; break if at + 1 >= count } if count > 0
    taken
  end

  def take_while
    taken = []
    self.each { |*all| break unless yield(*all); taken << (all.size > 1 ? all : all[0]) }
    taken
  end

  def partition
    pairs = self.each_with_index.map { |item, _| [item, yield(item)] }
    [pairs.select { _2 }, pairs.reject { _2 }].map { |some| some.map { _1[0] } }
  end

  def group_by
    self.inject({}) { |groups, item| key = yield item; groups[key] = groups.fetch(key, []) + [item]; groups }
  end

  def to_h
    table = {}
    self.each { |*all| key, value = block_given? ? yield(*all) : all.size > 1 ? all : all[0]; table[key] = value }
    table
  end
end

class Array
  def |(other) = (self + other).uniq
  def &(other) = self.select { other.include?(_1) }.uniq
  def each_index = (self.size.times { yield _1 }; self)
  def values_at(*places) = places.map { self.slice(_1 + 0) }
  def rindex(item) = (at = self.reverse.index(item)) && self.size - 1 - at
  def map! = (all = self; all.size.times { all[_1] = yield all[_1] }; all)
  def reverse! = self.replace(self.reverse)
  def rotate!(count = 1) = self.replace(self.rotate(count))
  def sort! = self.replace(self.sort)
  def product(other) = self.flat_map { |item| other.map { [item, _1] } }
  def transpose = self.empty? ? [] : self.first.zip(*self.drop(1))
end

class Hash
  def each_pair(&block) = self.each(&block)
  def select = self.to_a.select { |key, value| yield key, value }.to_h
  alias filter select
  def reject = self.to_a.reject { |key, value| yield key, value }.to_h
  def to_h = block_given? ? self.to_a.to_h { |key, value| yield key, value } : self
end

class Range
  def first(*count) = count.empty? ? self.begin : self.take(*count)
  def size = self.begin.is_a?(String) ? nil : self.count
end

class Integer
  def div(other) = (self / other).floor
  def modulo(other) = self % other
  def positive? = self > 0
  def negative? = self < 0
  def between?(low, high) = self >= low && self <= high
  def upto(last, &block) = self.step(last + 0, 1, &block)
  def downto(last, &block) = self.step(last + 0, -1, &block)
end
