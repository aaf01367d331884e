// ATen's answers for a case.
#pragma once

#include <vector>

#include "harness/portable/answers.h"
#include "harness/suite.h"

namespace vkops::test {

Ref to_aten(const HostTensor& tensor);
HostTensor from_aten(const Ref& tensor);

/// Memory for the staged output that is compared with `reference`: at::empty_like(reference)
/// .contiguous(). For a view such as permute's, empty_like alone inherits the strides, and the
/// staged bytes would land scrambled.
Ref readback_tensor(const Ref& reference);

class Reference : public Answers {
 public:
  /// Throws AtenRejected if ATen refuses the call.
  Reference(const Suite& suite, const Case& call);

  /// ATen's results for the case as it stands.
  const Ref& results() const { return results_; }

  size_t count() const override { return results_.length(); }
  TensorInfo info(size_t position) const override { return results_[position].info(); }
  Bound bound(size_t position) const override;
  Expected own(size_t position) const override;
  Expected full(size_t position) const override;
  std::optional<Expected> flushed(size_t position) const override;
  HostTensor stage(size_t position, const Read& read) const override;

 private:
  const Accuracy& accuracy(size_t position) const;

  const Suite& suite_;
  const Case& call_;
  Ref results_;
  Ref narrowed_results_;
};

}  // namespace vkops::test
